import type { Claim } from '#shared/claims/schemas';
import { toDecimal } from '#shared/money/amount';
import { currencyOf } from '../catalogue/currencies';
import type { View } from '../office/transact';
import type { ClaimRow } from './tables';

/** The payments that came for the claim after it had ended, oldest first. */
export async function surplusOf({ db, office }: View, claim: ClaimRow): Promise<Claim['surplus']> {
  if (claim.received === 0n) return [];
  const payments = await db
    .selectFrom('receipts')
    .select(['amount', 'state'])
    .where('claimNumber', '=', claim.number)
    .orderBy('id')
    .execute();
  const { scale } = currencyOf(office, claim.from);
  return payments
    .filter(({ state }) => state === 'unmatched' || state === 'refunded')
    .map(({ amount, state }) => ({ amount: toDecimal(amount, scale), returned: state === 'refunded' }));
}
