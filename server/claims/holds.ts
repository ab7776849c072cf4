import { currencyOf } from '../catalogue/currencies';
import { poolOf, type Pool } from '../ledger/accounts';
import { endHold, forceHold, type HoldName } from '../ledger/holds';
import type { Tx, View } from '../office/transact';
import { subjectOf } from './find';
import type { ClaimRow } from './tables';

export function payoutHold(claim: Pick<ClaimRow, 'number'>): HoldName {
  return { subject: subjectOf(claim), purpose: 'payout' };
}

export function incomingHold(claim: Pick<ClaimRow, 'number'>): HoldName {
  return { subject: subjectOf(claim), purpose: 'incoming' };
}

export function payoutPool({ office }: View, claim: Pick<ClaimRow, 'to' | 'branchId'>): Pool {
  return poolOf(currencyOf(office, claim.to), claim.branchId);
}

export function incomingPool({ office }: View, claim: Pick<ClaimRow, 'from' | 'branchId'>): Pool {
  return poolOf(currencyOf(office, claim.from), claim.branchId);
}

/** The customer's money may yet go back, so the office cannot promise it to anyone else. */
export async function holdIncoming(tx: Tx, claim: ClaimRow, amount: bigint): Promise<void> {
  await endHold(tx, incomingHold(claim), 'released');
  if (amount > 0n) await forceHold(tx, incomingHold(claim), incomingPool(tx, claim), amount);
}
