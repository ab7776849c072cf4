import { type Build, LATEST_BUILD_PATH } from '#shared/site/build';
import { send } from './http';

export const POLL_MS = 5 * 60_000;

export const ownBuild = document.documentElement.dataset as unknown as Build;

/** False, too, when the site cannot be asked. */
export async function isOutdated(): Promise<boolean> {
  const latest = (await send({ method: 'GET', url: LATEST_BUILD_PATH }).catch(() => ownBuild)) as Build;
  return latest.id !== ownBuild.id;
}
