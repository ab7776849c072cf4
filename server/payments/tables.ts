import type { Generated, Selectable } from 'kysely';
import type { LedgerSubject } from '#shared/ledger/subjects';
import type { Decimal } from '#shared/money/amount';
import type { Alarm, Doubt, Explanation, LineDirection, LineSource, LineState } from '#shared/payments/lines';
import type { Time } from '../clock';

/** What a source says of a line; see `Observed`. */
export interface SeenColumns {
  direction: LineDirection;
  amount: bigint;
  at: Time;
  dayOnly: boolean;
  payer: string | null;
  payerAccount: string | null;
  /** Joined by spaces. */
  otherSenders: string | null;
  payee: string | null;
  address: string | null;
  purpose: string | null;
  reference: string | null;
  fee: Decimal | null;
  feeAsset: string | null;
  confirmations: number | null;
  confirmationsNeeded: number | null;
}

interface LineColumns extends SeenColumns {
  id: Generated<number>;
  accountId: number;
  externalId: string;
  source: LineSource;
  /** The member of staff who posted it, or imported its statement. */
  addedBy: number | null;
  /** When the office first saw it. */
  seenAt: Time;
  state: LineState;
  doubt: Doubt | null;
  /** The claim that it belongs to or, until it is explained, that it seems to. */
  claimNumber: number | null;
  /** A line that is dropped after it was explained keeps this and the columns below. */
  explanation: Explanation | null;
  /** With `transactionId`, the ledger's transaction that stands for it. */
  subject: LedgerSubject | null;
  transactionId: number | null;
  /** That transaction was booked from the line, and not by hand. */
  booked: Generated<boolean>;
  feeBookingId: number | null;
  /** Null for the service itself. */
  explainedBy: number | null;
  /** Stands until the books agree with the line again. */
  alarm: Alarm | null;
}

export interface PaymentTables {
  /** What was seen on the office's accounts from outside. */
  paymentLines: LineColumns;
  /** What other programs report payments with. */
  apiKeys: {
    id: Generated<number>;
    name: string;
    digest: string;
    ending: string;
    /** Joined by commas; null for every account. */
    accountIds: string | null;
    /** They have seen the key, so what it posts counts as recorded by them. */
    madeBy: number | null;
    createdAt: Time;
    lastUsedAt: Time | null;
    revokedAt: Time | null;
  };
}

declare module '../db/tables' {
  interface Tables extends PaymentTables {}
}

export type LineRow = Selectable<LineColumns>;
export type KeyRow = Selectable<PaymentTables['apiKeys']>;
