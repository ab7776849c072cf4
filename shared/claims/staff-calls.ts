import { z } from 'zod';
import { defineCalls } from '../api/call';
import {
  currencyCode,
  id,
  idParam,
  line,
  pageOf,
  pageQuery,
  positiveDecimal,
  reason,
  time,
} from '../api/fields';
import { reversal } from '../desk/calls';
import { shownId } from '../desk/schemas';
import { acceptance, refundRequest } from './calls';
import { claimParams, payoutDetails, payment, seen, staffClaim, unmatchedPayment } from './schemas';

const reference = line(200);
/** The transfer has left, so it is recorded even where it needed a second person. All managers are then told. */
const alreadySent = z.boolean().optional();

const payer = z.object({ name: line(200).optional(), account: line(200).optional() });
export type Payer = z.infer<typeof payer>;

/** Cash needs no reference; any other payment does. */
const newPayment = z.object({
  amount: positiveDecimal,
  reference: reference.optional(),
  arrivedAt: time.optional(),
  /** Who sent a transfer, as the bank or the chain shows. The block list is asked about them. */
  payer: payer.optional(),
  customer: shownId,
  /** The office's account that it came to; unless given, the one that the claim names. */
  accountId: id.optional(),
  /** Allows a reference that is already recorded on another account, and a second payment of a sum that has booked itself. */
  confirm: z.boolean().optional(),
});
export type NewPayment = z.infer<typeof newPayment>;

/** Cash is handed back from the till and needs neither field. */
const refundRecord = z.object({
  account: line(200).optional(),
  reference: reference.optional(),
  customer: shownId,
  /** The office's account that it left; unless given, the one that it came to, or else one that covers it. */
  accountId: id.optional(),
  alreadySent,
});
export type RefundRecord = z.infer<typeof refundRecord>;

const undoing = reversal.pick({ reason: true, overdraw: true });
export type Undoing = z.infer<typeof undoing>;

const action = {
  method: 'POST',
  access: 'settle-claims',
  idempotency: 'optional',
  params: claimParams,
  reply: staffClaim,
} as const;
const movesMoney = { ...action, idempotency: 'required' } as const;
const byManager = { access: 'supervise', body: z.object({ reason }) } as const;
const onUnmatched = { ...movesMoney, params: z.object({ id: idParam }), reply: payment } as const;

export const staffClaimCalls = defineCalls({
  'desk.claim': {
    method: 'GET',
    path: '/desk/claims/{uuid}/',
    summary: 'A claim with all that staff need to settle it',
    access: 'read-operations',
    params: claimParams,
    reply: staffClaim,
  },
  'desk.take': {
    ...action,
    path: '/desk/claims/{uuid}/take/',
    summary: 'Take a claim, so that nobody else acts on it. For a refund, `account` is where it will go.',
    body: refundRequest.extend({
      /** The caller has looked for a transfer that an earlier taker may have sent, and found none. It is audited. */
      statementChecked: z.boolean().optional(),
    }),
  },
  'desk.release': { ...action, path: '/desk/claims/{uuid}/release/', summary: 'Let go of a taken claim' },
  'desk.receive': {
    ...movesMoney,
    path: '/desk/claims/{uuid}/receive/',
    summary: 'Record what really came in',
    body: newPayment,
  },
  'desk.payOut': {
    ...movesMoney,
    path: '/desk/claims/{uuid}/pay-out/',
    summary: 'Record the payout',
    body: z.object({
      reference: reference.optional(),
      pickupCode: line(40).optional(),
      customer: shownId,
      seen: seen.optional(),
      /** The office's account that it left; unless given, one that covers it. */
      accountId: id.optional(),
      /** For a manager: the payout left with no record before the claim became `refund_due`, so no refund is owed. */
      insteadOfRefund: z.boolean().optional(),
      alreadySent,
    }),
  },
  'desk.refund': {
    ...movesMoney,
    path: '/desk/claims/{uuid}/refund/',
    summary: 'Record that what came in went back',
    body: refundRecord.extend({ seen: seen.optional() }),
  },
  'desk.cancel': { ...action, path: '/desk/claims/{uuid}/cancel/', summary: 'Cancel for the customer' },
  'desk.accept': {
    ...action,
    path: '/desk/claims/{uuid}/accept/',
    summary: 'Accept the new figures for the customer',
    body: acceptance,
  },
  'desk.requestRefund': {
    ...action,
    path: '/desk/claims/{uuid}/request-refund/',
    summary: 'Choose a refund for the customer',
    body: refundRequest,
  },
  'desk.correctPayout': {
    ...action,
    path: '/desk/claims/{uuid}/correct-payout/',
    summary: 'Correct the payout details before the payout',
    body: z.object({ payout: payoutDetails, reason }),
  },
  'office.voidReceipt': {
    ...movesMoney,
    ...byManager,
    path: '/office/claims/{uuid}/void-receipt/',
    summary: 'Undo a mistyped payment',
    body: undoing.extend({ receiptId: id }),
  },
  'office.freeze': {
    ...action,
    ...byManager,
    path: '/office/claims/{uuid}/freeze/',
    summary: 'Stop payouts and decisions on a claim',
  },
  'office.unfreeze': {
    ...action,
    ...byManager,
    path: '/office/claims/{uuid}/unfreeze/',
    summary: 'Let a frozen claim go on',
  },
  'office.bounce': {
    ...movesMoney,
    ...byManager,
    path: '/office/claims/{uuid}/bounce/',
    summary: 'Return a claim whose payout came back to `received`',
  },
  'office.reverse': {
    ...movesMoney,
    ...byManager,
    path: '/office/claims/{uuid}/reverse/',
    summary: 'Undo a completed claim: its payout and its payments',
    body: undoing,
  },
  'desk.unmatched': {
    method: 'GET',
    path: '/desk/unmatched/',
    summary: 'Money that came with no claim, or after its claim had ended',
    access: 'read-operations',
    query: pageQuery,
    reply: pageOf(unmatchedPayment),
  },
  'desk.recordUnmatched': {
    method: 'POST',
    path: '/desk/unmatched/',
    summary: 'Record money that belongs to no known claim',
    access: 'settle-claims',
    idempotency: 'required',
    status: 201,
    body: newPayment.extend({ currency: currencyCode, note: line(500).optional() }),
    reply: payment,
  },
  'desk.takeUnmatched': {
    ...onUnmatched,
    path: '/desk/unmatched/{id}/take/',
    summary: 'Take the money before sending it back to `account`, so that nobody else acts on it',
    body: refundRequest,
    idempotency: 'optional',
  },
  'desk.releaseUnmatched': {
    ...onUnmatched,
    path: '/desk/unmatched/{id}/release/',
    summary: "Let go of taken money. A manager can release anyone's.",
    idempotency: 'optional',
  },
  'desk.attachUnmatched': {
    ...onUnmatched,
    path: '/desk/unmatched/{id}/attach/',
    summary: 'Count the money towards a claim',
    body: z.object({ claimNumber: id }),
  },
  'desk.refundUnmatched': {
    ...onUnmatched,
    path: '/desk/unmatched/{id}/refund/',
    summary: 'Record that the money went back',
    body: refundRecord,
  },
  'office.voidUnmatched': {
    ...onUnmatched,
    ...byManager,
    path: '/office/unmatched/{id}/void/',
    summary: 'Undo a mistyped record of unmatched money',
    body: undoing,
  },
});
