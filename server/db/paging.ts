import type { SelectQueryBuilder } from 'kysely';
import type { Page, PageQuery } from '#shared/api/fields';

export async function countOf<D, T extends keyof D, O>(query: SelectQueryBuilder<D, T, O>): Promise<number> {
  const row = await query
    .clearSelect()
    .clearOrderBy()
    .select((eb) => eb.fn.countAll().as('count'))
    .limit(1)
    .$castTo<{ count: bigint }>()
    .executeTakeFirstOrThrow();
  return Number(row.count);
}

/** One page of an ordered query. Pass `count` for a table that grows without bound, since counting reads every row. */
export async function readPage<D, T extends keyof D, O>(
  query: SelectQueryBuilder<D, T, O>,
  { page, size }: PageQuery,
  count?: number,
): Promise<Page<O>> {
  const offset = (page - 1) * size;
  const results = await query.limit(size).offset(offset).execute();
  // The last page tells the count, which spares a search its second pass.
  const isLast = results.length < size && (results.length > 0 || offset === 0);
  return { count: count ?? (isLast ? offset + results.length : await countOf(query)), results };
}
