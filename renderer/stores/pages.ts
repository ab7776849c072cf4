import type { AccessMode } from '#shared/site/pages';

/** What stores and features may ask of the route table, which imports them and so cannot be imported by them. */
export interface Pages {
  /** Who may open the page at this address; undefined if the app has no such page. */
  accessAt(address: string): AccessMode | undefined;
  /** Loads the script of a page that the person is likely to open next. */
  prefetch(address: string): void;
}
