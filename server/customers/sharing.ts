import type { IdentifierKind } from '#shared/customers/identifiers';
import type { View } from '../office/transact';
import { keyOf } from './keys';

/** An exchange's deposit address can be given by thousands. */
const MAX_SHARERS = 200;

/** The records that have this document, phone, account or e-mail address, in any spelling. The newest first. */
export async function recordsWith(
  { db, key }: Pick<View, 'db' | 'key'>,
  kind: IdentifierKind,
  value: string,
): Promise<number[]> {
  const rows = await db
    .selectFrom('identifiers')
    .select('customerId')
    .where('kind', '=', kind)
    .where('key', '=', keyOf(key, kind, value))
    .orderBy('customerId', 'desc')
    .limit(MAX_SHARERS)
    .execute();
  return rows.map(({ customerId }) => customerId);
}

/** The other records that have an identifier of one of these kinds in common with these. `identifierId` is of these. */
export function sharersOf(
  { db }: Pick<View, 'db'>,
  recordIds: number[],
  kinds: IdentifierKind[],
): Promise<{ customerId: number; identifierId: number }[]> {
  // A cross join keeps SQLite to this order. Left to choose, it reads everyone's identifiers of the kind.
  return db
    .selectFrom('identifiers as own')
    .crossJoin('identifiers as other')
    .whereRef('other.kind', '=', 'own.kind')
    .whereRef('other.key', '=', 'own.key')
    .select(['other.customerId', 'own.id as identifierId'])
    .where('own.customerId', 'in', recordIds)
    .where('own.kind', 'in', kinds)
    .where('other.customerId', 'not in', recordIds)
    .limit(MAX_SHARERS)
    .execute();
}
