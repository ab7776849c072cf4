import type { SelectQueryBuilder } from 'kysely';
import { invalid } from '../refusal';

const MAX_ROWS = 250_000;

export function limitRows(count: number, most = MAX_ROWS): void {
  if (count <= most) return;
  throw invalid('to', {
    ru: `В файл входит до ${most.toLocaleString('ru')} строк. Выберите период короче или сузьте отбор.`,
    en: `A file holds up to ${most.toLocaleString('en')} rows. Choose a shorter period or a narrower filter.`,
  });
}

/** The keys of a file's rows, unless there are too many. */
export async function upToLimit<D, T extends keyof D, Key>(
  keys: SelectQueryBuilder<D, T, Key>,
): Promise<Key[]> {
  const found = await keys.limit(MAX_ROWS + 1).execute();
  limitRows(found.length);
  return found as Key[];
}
