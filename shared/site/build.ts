export const LATEST_BUILD_PATH = '/builds/latest.json';

/** A page carries the build that it belongs to as the data attributes of its root element. */
export interface Build {
  id: string;
  version: string;
}
