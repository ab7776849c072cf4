import type { Generated, Selectable } from 'kysely';
import type { HistoryEvent, Offer, Payment } from '#shared/claims/schemas';
import type { ClaimStatus } from '#shared/claims/status';
import type { Language } from '#shared/i18n/language';
import type { Decimal } from '#shared/money/amount';
import type { Time } from '../clock';
import type { PriceRecord } from '../rates/valuation';
import type { SealedBytes } from '../sealing/office-key';

/** What a claim keeps of how its relief came about. */
interface ReliefColumns {
  /** The part of the relief that the customer's tier gave. */
  discount: Generated<Decimal>;
  promocode: string | null;
  /** The claim lapsed, and its code was used up before the money came. */
  promocodeLost: Generated<boolean>;
}

interface ClaimColumns extends PriceRecord, ReliefColumns {
  number: Generated<number>;
  uuid: string;
  status: ClaimStatus;
  userId: number | null;
  /** Null for a guest's cash booking with no address, until an ID is shown. */
  customerId: number | null;
  email: string;
  language: Language;
  /** The caller's network address, kept only while the claim is unpaid and counts towards that address's cap. */
  address: string | null;
  payoutAccount: string | null;
  payoutHolder: string | null;
  payoutMemo: string | null;
  /** The office's account that the customer was told to pay to. */
  depositAccountId: number | null;
  depositAccount: string | null;
  depositHolder: string | null;
  /** Who the customer said would pay, and from which card or account. Money from anyone else is left to a person. */
  payerName: string | null;
  payerAccount: string | null;
  /** The hash or reference that the customer gave for the payment. It is a hint, never proof. */
  paymentHint: string | null;
  /** The name of the bank's receipt that the customer sent; the file is in `paymentSlips`. */
  slipName: string | null;
  /** Set together, where the sum was lowered to make it unique. Either of them pays the claim in full. */
  quotedGive: bigint | null;
  uniqueGive: bigint | null;
  /** Its payout was saved in a file of payment orders, so a bank may be sending it. */
  orderedAt: Time | null;
  orderedBy: number | null;
  /** A payment was seen in time and is being confirmed, so the claim does not lapse before this. */
  awaitedUntil: Time | null;
  /** Set when either side is cash. */
  branchId: number | null;
  pickupCode: string | null;
  /** The sum of the attached payments. */
  received: bigint;
  offerCause: Offer['cause'] | null;
  offerGet: bigint | null;
  offerExpiresAt: Time | null;
  refundAccount: string | null;
  /** A network's memo or tag, or the bank for SBP. It counts only beside `refundAccount`. */
  refundMemo: string | null;
  settlementReference: string | null;
  /** The office's account that the payout left from. */
  paidFromId: number | null;
  takenBy: number | null;
  frozen: boolean;
  createdAt: Time;
  /** The time to pay. */
  expiresAt: Time;
  /** When the claim moves on by itself, if nobody acts. */
  dueAt: Time | null;
  completedAt: Time | null;
}

export interface ClaimTables {
  claims: ClaimColumns;
  /** Each claim's history, in the order of `id`. */
  claimEvents: {
    id: Generated<number>;
    claimNumber: number;
    event: HistoryEvent;
    /** The claim's status after the event. */
    status: ClaimStatus;
    at: Time;
    /** Null for a guest and for the service itself. */
    actorId: number | null;
    /** In the from-currency. */
    amount: bigint | null;
    note: string | null;
  };
  /** Who sent a payment, by its line or by the word of staff. What is not known is empty. */
  payers: { receiptId: number; name: string; account: string };
  paymentSlips: { claimNumber: number; type: string; bytes: SealedBytes };
  /** What ended claims can be found by. */
  claimTerms: { term: string; claimNumber: number };
  /** Running counts by status, so that a list need not count its rows. */
  claimCounts: { status: ClaimStatus; count: number };
  /** Payments: the money that came in. The table, and its ledger kind and subject, keep the name of the first release. */
  receipts: {
    id: Generated<number>;
    claimNumber: number | null;
    currency: string;
    /** With `currency`, the pool that the money went into. */
    branchId: number;
    amount: bigint;
    reference: string | null;
    /** The reference in its one spelling. Voiding frees it. It replaces the column `referenceKey`, which SQLite cannot drop. */
    transferKey: string | null;
    /** The office's account that it came to, where that is known. */
    accountId: number | null;
    arrivedAt: Time;
    /** Whether the claim's fixed rate covers it. */
    onTime: boolean;
    state: Payment['state'];
    /** Who said that it is this claim's. Null for the service itself. */
    attachedBy: number | null;
    /** Who is sending unmatched money back. */
    takenBy: number | null;
    /** A manager has said, after a restore, that this money had already left. */
    foundPaid: Generated<boolean>;
    note: string | null;
    refundAccount: string | null;
    refundMemo: Generated<string | null>;
    refundReference: string | null;
  };
}

declare module '../db/tables' {
  interface Tables extends ClaimTables {}
}

export type ClaimRow = Selectable<ClaimTables['claims']>;
export type PayerRow = ClaimTables['payers'];
export type PaymentRow = Selectable<ClaimTables['receipts']>;
