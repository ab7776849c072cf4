import type { CheckCause } from '#shared/verification/rules';
import { blockOn } from '../claims/blocked';
import { watchersOf } from '../claims/record';
import type { ClaimRow } from '../claims/tables';
import type { Db } from '../db/database';
import { flagFundedClaim } from '../gate/flags';
import { thresholdReached } from '../gate/thresholds';
import type { Tx, View } from '../office/transact';
import type { VerificationRow } from './tables';

export function findCheck(db: Db, claim: ClaimRow): Promise<VerificationRow | undefined> {
  return db
    .selectFrom('verifications')
    .selectAll()
    .where('claimNumber', '=', claim.number)
    .executeTakeFirst();
}

/** Why the claim's payout must wait for a check, if it must. Only an approval ends a check that has been opened. */
export async function causeToCheck(
  view: View,
  claim: ClaimRow,
  check: VerificationRow | undefined,
): Promise<CheckCause | null> {
  const approvedAt = check?.state === 'approved' ? check.updatedAt : undefined;
  if (await blockOn(view, claim, approvedAt)) return 'blocked';
  return approvedAt ? null : (check?.cause ?? thresholdReached(view, claim));
}

export function notifyOfCheck(tx: Tx, claim: ClaimRow): void {
  tx.notify({ topic: 'verification', key: claim.uuid, to: watchersOf(claim) });
}

export async function withdrawApproval(tx: Tx, claim: ClaimRow): Promise<void> {
  await tx.db
    .updateTable('verifications')
    .set({ state: 'awaiting', updatedAt: tx.now })
    .where('claimNumber', '=', claim.number)
    .where('state', '=', 'approved')
    .execute();
  notifyOfCheck(tx, claim);
}

/** The status of a claim whose money is in and agreed: `received`, unless it needs a check, which this opens. */
export async function statusOnceFunded(tx: Tx, claim: ClaimRow): Promise<'received' | 'verification'> {
  const check = await findCheck(tx.db, claim);
  const cause = await causeToCheck(tx, claim, check);
  if (cause) await openCheck(tx, claim, cause);
  else if (!check) await flagFundedClaim(tx, claim);
  return cause ? 'verification' : 'received';
}

export async function openCheck(tx: Tx, claim: ClaimRow, cause: CheckCause): Promise<void> {
  const check = await findCheck(tx.db, claim);
  const underWay = check?.state === 'awaiting' || check?.state === 'submitted';
  const opened = { cause, state: 'awaiting', note: null, updatedAt: tx.now } as const;
  await tx.db
    .insertInto('verifications')
    .values({ claimNumber: claim.number, ...opened })
    .onConflict((row) => row.column('claimNumber').doUpdateSet(underWay ? { cause } : opened))
    .execute();
  notifyOfCheck(tx, claim);
}
