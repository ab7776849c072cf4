import type { SelectQueryBuilder } from 'kysely';
import type { Page, PageQuery } from '#shared/api/fields';

export async function countOf<D, T extends keyof D, O>(query: SelectQueryBuilder<D, T, O>): Promise<number> {
  const row = await query
    .clearSelect()
    .clearOrderBy()
    .select((eb) => eb.fn.countAll().as('count'))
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
  const results = await query
    .limit(size)
    .offset((page - 1) * size)
    .execute();
  return { count: count ?? (await countOf(query)), results };
}
