import { z } from 'zod';
import { decimal, id, line, time, unsignedDecimal } from '../api/fields';
import { blockMatch } from '../blocks/schemas';
import { branch, posted } from '../rates/schemas';
import { claimActions } from './actions';
import { claimStatuses } from './status';

export const claimStatus = z.enum(claimStatuses);
export const claimParams = z.object({ uuid: z.uuid().toLowerCase() });

export const payoutDetails = z.object({
  account: line(200),
  holder: line(100).optional(),
  memo: line(100).optional(),
});
export type PayoutDetails = z.infer<typeof payoutDetails>;

/** The sum to be sent and where to, as staff saw them. If any has changed since, the answer is `details_changed`. */
export const seen = z.object({
  amount: unsignedDecimal,
  account: line(200).nullish(),
  holder: line(100).nullish(),
  memo: line(100).nullish(),
});
export type Seen = z.infer<typeof seen>;

const claimEvent = z.enum([
  'placed',
  'reported_paid',
  'cancelled',
  'expired',
  'payment_recorded',
  'receipt_voided',
  'accepted',
  'refund_requested',
  'left_undecided',
  'verification_required',
  'verified',
  'verification_rejected',
  'taken',
  'released',
  'payout_corrected',
  'frozen',
  'unfrozen',
  'paid_out',
  'refunded',
  'bounced',
  'reversed',
]);
export type ClaimEvent = z.infer<typeof claimEvent>;

/** The office's own business, which a customer's timeline leaves out. */
export const staffEvent = claimEvent.extract(['taken', 'released', 'frozen', 'unfrozen']);
export type CustomerEvent = Exclude<HistoryEvent, z.infer<typeof staffEvent>>;

/** Released apps refuse an event that they do not know, so `payout_voided` is sent as a `mistaken` bounce. */
export type HistoryEvent = ClaimEvent | 'payout_voided';

export function eventOf({ event, mistaken }: { event: ClaimEvent; mistaken?: boolean }): HistoryEvent {
  return mistaken ? 'payout_voided' : event;
}

/** New figures for money that was too little, too much or too late. */
export const offer = z.object({
  cause: z.enum(['short', 'over', 'late']),
  give: decimal,
  /** Null when the direction is closed, or the money does not cover the fee. */
  get: decimal.nullable(),
  /** Reading the claim after this time gives a fresh offer. */
  expiresAt: time,
  /** With no decision by then, the money is owed back. */
  decideBy: time,
  /** Why only a refund is open. */
  obstacle: z.enum(['closed', 'below_min', 'above_max', 'above_reserve']).nullable(),
});
export type Offer = z.infer<typeof offer>;

export const claimSummary = z.object({
  uuid: z.string(),
  number: id,
  status: claimStatus,
  from: z.string(),
  to: z.string(),
  give: decimal,
  get: decimal,
  createdAt: time,
  /** The time to pay. */
  expiresAt: time,
});
export type ClaimSummary = z.infer<typeof claimSummary>;

/** What the customer has said of the payment. None of it is proof. */
export const hints = z.object({
  payerName: z.string().nullable(),
  /** The last four digits. */
  payerCard: z.string().nullable(),
  /** A transaction's hash, or the bank's reference. */
  reference: z.string().nullable(),
  /** The name of the bank's receipt, if one was sent. */
  slip: z.string().nullable(),
});
export type Hints = z.infer<typeof hints>;

export const claim = claimSummary.extend({
  fee: decimal,
  in: decimal,
  out: decimal,
  posted: posted.optional(),
  /** `lost`: the code was used up before a late payment came, so the rate is without it. Null for a stranger. */
  promocode: z.object({ code: z.string(), lost: z.boolean() }).nullable(),
  /** The service's clock, for countdowns. */
  now: time,
  /** Whether the caller owns the claim. Anyone else gets the e-mail and accounts masked. */
  owned: z.boolean(),
  /** Empty for cash for cash that was booked without one. */
  email: z.string(),
  /** Null for a payout in cash. */
  payout: payoutDetails.nullable(),
  /** Where to pay, with the reference to quote, and the memo or tag on a network that has one. Null for a payment in cash. */
  deposit: z
    .object({
      account: z.string(),
      holder: z.string(),
      reference: z.string(),
      memo: z.string().optional(),
      /** The account has been frozen since: send nothing to it. */
      frozen: z.boolean().optional(),
    })
    .nullable(),
  branch: branch.nullable(),
  pickupCode: z.string().optional(),
  /** The sum that was asked for, while `give` stands lowered to make it unique. */
  quotedGive: decimal.optional(),
  /** Left out for a stranger. */
  hints: hints.optional(),
  /** What has come in so far. */
  received: decimal,
  /** Payments that a chain shows and has yet to confirm. Until `heldUntil` the claim waits for them, at its rate. */
  confirming: z
    .object({
      payments: z.array(z.object({ amount: decimal, had: z.int(), needed: z.int() })),
      heldUntil: time.nullable(),
    })
    .optional(),
  offer: offer.nullable(),
  refund: z
    .object({ amount: decimal, account: z.string().nullable(), memo: z.string().optional() })
    .nullable(),
  /** Payments that came after the claim had ended. They are not exchanged, and go back. */
  surplus: z.array(z.object({ amount: decimal, returned: z.boolean() })),
  /** The bank's or the network's reference of the payout or refund. */
  settlementReference: z.string().nullable(),
  frozen: z.boolean(),
  actions: z.array(z.enum(claimActions)),
  /** Oldest first. `actor` and `note` are for staff only. */
  history: z.array(
    z.object({
      event: claimEvent,
      /** With `bounced`: the payout never left, and its record was taken back. */
      mistaken: z.boolean().optional(),
      status: claimStatus,
      at: time,
      amount: decimal.optional(),
      actor: z.string().optional(),
      note: z.string().optional(),
    }),
  ),
});
export type Claim = z.infer<typeof claim>;

export const payment = z.object({
  id,
  currency: z.string(),
  amount: decimal,
  reference: z.string().nullable(),
  /** The office's account that it came to, where that is known. */
  accountId: id.nullable(),
  arrivedAt: time,
  state: z.enum(['attached', 'unmatched', 'refunded', 'void']),
  /** Where unmatched money is being sent back to, or was. */
  refundAccount: z.string().nullable(),
  refundMemo: z.string().optional(),
  note: z.string().nullable(),
});
export type Payment = z.infer<typeof payment>;

export const takenBy = z.object({ id, email: z.string() }).nullable();
export type TakenBy = z.infer<typeof takenBy>;

/** A manager has said, after a restore, that the money had already left: send nothing, and record it. */
export const foundPaid = z.boolean();

export const unmatchedPayment = payment.extend({
  takenBy,
  foundPaid,
  /** The block list has come to name its `refundAccount` or its payer. */
  stopped: z.boolean(),
  matches: z.array(blockMatch).optional(),
});
export type UnmatchedPayment = z.infer<typeof unmatchedPayment>;

export const queuedClaim = claimSummary.extend({
  email: z.string(),
  received: decimal,
  frozen: z.boolean(),
  takenBy,
});
export type QueuedClaim = z.infer<typeof queuedClaim>;

/** When the payout was last saved in a file of payment orders, and by whom. */
export const savedOrder = z.object({ at: time, email: z.string() });
export type SavedOrder = z.infer<typeof savedOrder>;

export const staffClaim = claim.extend({
  /** The block list has come to name it since it was taken: send nothing, but record what has already left. */
  stopped: z.boolean(),
  /** The caller recorded its payment by hand, and may not send its money without an approval. */
  needsSecondPerson: z.boolean().optional(),
  takenBy,
  receipts: z.array(payment),
  /** The office's account that the payout left from. */
  paidFromId: id.nullable(),
  /** The office's account that the customer was told to pay to. */
  depositAccountId: id.nullable(),
  /** The numbers of other unpaid claims that await the same sum on the same deposit account. */
  equalSums: z.array(id),
  order: savedOrder.optional(),
  /** The record of its customer. */
  customerId: id.nullish(),
});
export type StaffClaim = z.infer<typeof staffClaim>;
