import type { Claim } from '#shared/claims/schemas';
import { toDecimal } from '#shared/money/amount';
import { currencyOf } from '../catalogue/currencies';
import type { View } from '../office/transact';
import type { ClaimRow } from './tables';

const MOST_SHOWN = 10;

/** The claim's payments that a chain shows and has yet to confirm, oldest first. */
export async function confirmingOf({ db, office }: View, claim: ClaimRow): Promise<Claim['confirming']> {
  if (claim.depositAccount === null) return undefined;
  const lines = await db
    .selectFrom('paymentLines')
    .select(['amount', 'confirmations', 'confirmationsNeeded'])
    .where('claimNumber', '=', claim.number)
    .where('state', '=', 'confirming')
    .where('direction', '=', 'in')
    .where('doubt', 'is', null)
    .where('explanation', 'is', null)
    .orderBy('id')
    .limit(MOST_SHOWN)
    .execute();
  if (lines.length === 0) return undefined;
  const { scale } = currencyOf(office, claim.from);
  return {
    payments: lines.map(({ amount, confirmations, confirmationsNeeded }) => ({
      amount: toDecimal(amount, scale),
      had: confirmations ?? 0,
      needed: confirmationsNeeded ?? 0,
    })),
    heldUntil: claim.awaitedUntil && claim.dueAt && claim.received === 0n ? claim.dueAt : null,
  };
}
