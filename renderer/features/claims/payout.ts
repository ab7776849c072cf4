import type { PayoutDetails } from '#shared/claims/schemas';

/** Where a payout goes, as a form holds it. */
export type PayoutValues = Required<PayoutDetails>;

export function payoutOf({ account, holder, memo }: PayoutValues): PayoutDetails {
  return { account, ...(holder.trim() && { holder }), ...(memo.trim() && { memo }) };
}
