/** Well inside both engines' limits on a statement's parameters. */
const ROWS_PER_STATEMENT = 500;

export function* batchesOf<T>(rows: readonly T[]): Generator<T[]> {
  for (let at = 0; at < rows.length; at += ROWS_PER_STATEMENT) yield rows.slice(at, at + ROWS_PER_STATEMENT);
}
