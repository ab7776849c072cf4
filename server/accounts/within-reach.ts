import { sql, type RawBuilder } from 'kysely';
import { isTied, type Ties } from '#shared/accounts/branch-ties';

/** `reaches` in SQL, for a column that holds a branch's id. */
export function withinReach(ties: Ties, column = 'branchId'): RawBuilder<boolean> {
  if (!isTied(ties)) return sql`true`;
  return sql`coalesce(${sql.ref(column)}, 0) in (0, ${sql.join(ties.branchIds)})`;
}
