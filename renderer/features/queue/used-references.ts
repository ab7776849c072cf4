import type { StaffClaim } from '#shared/claims/schemas';
import { transferKeyOf } from '#shared/requisites/transfer';

// Claims are settled by pasting, one after another, so a copy that failed leaves the last reference on the
// clipboard. Recorded again, it would close a claim whose money was never sent.

/** Whether it names the customer's own payment. */
export function isIncoming({ receipts }: StaffClaim, typed: string): boolean {
  return receipts.some(({ reference }) => reference && transferKeyOf(reference) === transferKeyOf(typed));
}

/** The payout last recorded in this window. */
export class LastPayout {
  private last: { number: number; key: string } | undefined;

  keep({ number, settlementReference }: StaffClaim): void {
    if (settlementReference) this.last = { number, key: transferKeyOf(settlementReference) };
  }

  /** The number of its claim, if it had this reference. */
  claimPaidBy(typed: string): number | undefined {
    return this.last?.key === transferKeyOf(typed) ? this.last.number : undefined;
  }
}
