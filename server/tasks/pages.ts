import type { Progress } from './progress';

const PAGE_SIZE = 250;

/** Loads the rows of `keys` a page at a time, and reports how far it is. */
export async function* inPages<Key, Row>(
  progress: Progress,
  keys: readonly Key[],
  load: (page: Key[]) => Promise<Row[]> | Row[],
): AsyncGenerator<Row[]> {
  for (let start = 0; start < keys.length; start += PAGE_SIZE) {
    progress.report(start, keys.length);
    yield await load(keys.slice(start, start + PAGE_SIZE));
  }
}
