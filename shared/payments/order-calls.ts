import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal, id, time } from '../api/fields';
import { fileReply } from '../api/file';
import { claimParams, payoutDetails, savedOrder, seen } from '../claims/schemas';

export const MAX_ORDERS = 200;

const bankPayout = z.object({
  uuid: z.string(),
  number: id,
  currency: z.string(),
  amount: decimal,
  payout: payoutDetails,
  /** By the caller. Those that a colleague has taken are not listed. */
  taken: z.boolean(),
  /** Somebody may have sent it by hand, or the block list names it. It is dealt with on its own page. */
  needsLook: z.boolean(),
  /** The caller recorded its payment by hand, so a manager approves first. `needsLook` is then set too. */
  needsSecondPerson: z.boolean().optional(),
  order: savedOrder.optional(),
});
export type BankPayout = z.infer<typeof bankPayout>;

const newOrders = z.object({
  /** The office's account that is to pay. */
  accountId: id,
  /** `pain.001` is for IBANs. */
  format: z.enum(['pain.001', 'xlsx', 'csv']),
  claims: z
    .array(
      claimParams.extend({
        seen: seen.optional(),
        /** To save a payout again, say when it was last saved: `order.at`. */
        savedAt: time.optional(),
      }),
    )
    .min(1)
    .max(MAX_ORDERS),
});
export type NewOrders = z.infer<typeof newOrders>;

export const paymentOrderCalls = defineCalls({
  'desk.bankPayouts': {
    method: 'GET',
    path: '/desk/payment-orders/',
    summary: 'The oldest payouts that are due by bank, and are free or taken by the caller',
    access: 'settle-claims',
    reply: z.array(bankPayout),
  },
  'desk.saveOrders': {
    method: 'POST',
    path: '/desk/payment-orders/',
    summary:
      'A file of payment orders for payouts that the caller has taken. One that was saved before is 409 `already_ordered`.',
    access: 'settle-claims',
    kind: 'file',
    body: newOrders,
    reply: fileReply,
  },
});
