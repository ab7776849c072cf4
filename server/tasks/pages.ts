import type { Progress } from './progress';

export const PAGE_SIZE = 250;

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

/** Puts the rows that were loaded for a page back in the order of its keys. */
export function inOrderOf<Key, Row>(keys: Key[], rows: Row[], keyOf: (row: Row) => Key): Row[] {
  const byKey = new Map(rows.map((row) => [keyOf(row), row]));
  return keys.flatMap((key) => byKey.get(key) ?? []);
}
