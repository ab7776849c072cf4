import type { Tx } from '../../office/transact';
import { MAX_RECORDS, merge } from '../merging';
import { findCustomer, recordFor } from '../records';

/**
 * Joins the customers who were imported with these addresses to the accounts that have confirmed them, as a merge
 * that staff can undo. One who has an account already is left to staff. So is one with a colleague's address, which
 * may stand in for a missing one.
 */
export async function joinAccounts(tx: Tx, addresses: string[]): Promise<void> {
  if (addresses.length === 0) return;
  const pairs = await tx.db
    .selectFrom('users')
    .innerJoin('identifiers', (on) => on.on('kind', '=', 'email').onRef('key', '=', 'users.email'))
    .select(['users.id as userId', 'customerId'])
    .where('users.email', 'in', addresses)
    .where('activated', '=', true)
    .where('staff', 'is', null)
    .where('source', '=', 'import')
    .execute();
  for (const { userId, customerId } of pairs) {
    const imported = await findCustomer(tx, customerId);
    if (imported.records.some((record) => record.userId !== null)) continue;
    const account = await findCustomer(tx, await recordFor(tx, { userId }));
    if (imported.records.length + account.records.length <= MAX_RECORDS)
      await merge(tx, imported.id, account.id, null);
  }
}
