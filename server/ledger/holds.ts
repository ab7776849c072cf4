import type { LedgerSubject } from '#shared/ledger/subjects';
import type { Tx, View } from '../office/transact';
import type { Pool } from './accounts';
import { availableIn, changePool, tooLittle } from './pools';
import { shownIn } from './reserves';
import type { HoldOutcome, HoldPurpose } from './tables';

/** Names a hold. A subject has at most one open hold for each purpose. */
export interface HoldName {
  subject: LedgerSubject;
  purpose: HoldPurpose;
}

/** Holds money whatever is available: for what has just come in, or just come back. */
export async function forceHold(tx: Tx, name: HoldName, pool: Pool, amount: bigint): Promise<void> {
  const { currency, branchId } = pool;
  await tx.db
    .insertInto('holds')
    .values({ ...name, currency, branchId, amount, createdAt: tx.now })
    .execute();
  await changePool(tx, pool, 'held', amount);
}

/** For what customers ask: the refusal names only the figure that they are shown anyway. */
async function requirePromisable(view: View, pool: Pool, amount: bigint): Promise<void> {
  if (amount <= (await availableIn(view, pool))) return;
  throw tooLittle(view, pool, await shownIn(view, pool));
}

/** Promises money, or refuses with `insufficient_reserve`. */
export async function takeHold(tx: Tx, name: HoldName, pool: Pool, amount: bigint): Promise<void> {
  await requirePromisable(tx, pool, amount);
  await forceHold(tx, name, pool, amount);
}

/** Ends the hold if it is open, so none can end twice. */
export async function endHold(tx: Tx, { subject, purpose }: HoldName, outcome: HoldOutcome): Promise<void> {
  const ended = await tx.db
    .updateTable('holds')
    .set({ endedAt: tx.now, outcome })
    .where('subject', '=', subject)
    .where('purpose', '=', purpose)
    .where('endedAt', 'is', null)
    .returning(['currency', 'branchId', 'amount'])
    .execute();
  for (const hold of ended) await changePool(tx, hold, 'held', -hold.amount);
}

export async function heldFor({ db }: View, { subject, purpose }: HoldName): Promise<bigint> {
  const hold = await db
    .selectFrom('holds')
    .select('amount')
    .where('subject', '=', subject)
    .where('purpose', '=', purpose)
    .where('endedAt', 'is', null)
    .executeTakeFirst();
  return hold?.amount ?? 0n;
}
