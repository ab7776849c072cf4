import { sql, type RawBuilder } from 'kysely';
import { isTied, type Ties } from '#shared/accounts/branch-ties';
import { Refusal } from '../refusal';

export function otherBranch(): Refusal {
  return new Refusal(403, 'other_branch', {
    ru: 'Это относится не к вашему отделению',
    en: 'This is outside the branches where you work',
  });
}

/** `reaches` in SQL, for a column that holds a branch's id. */
export function withinReach(ties: Ties, column = 'branchId'): RawBuilder<boolean> {
  if (!isTied(ties)) return sql`true`;
  return sql`coalesce(${sql.ref(column)}, 0) in (0, ${sql.join(ties.branchIds)})`;
}
