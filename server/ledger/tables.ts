import type { Generated } from 'kysely';
import type { UncheckedKind } from '#shared/backups/restore-calls';
import type { LedgerKind } from '#shared/ledger/kinds';
import type { LedgerSubject } from '#shared/ledger/subjects';
import type { Time } from '../clock';
import type { Account } from './accounts';

export type HoldPurpose = 'payout' | 'incoming';
export type HoldOutcome = 'paid' | 'released';

export interface LedgerTables {
  transactions: {
    id: Generated<number>;
    at: Time;
    /** Its `bookDay`. Reports go by this, so a later change of time zone moves nothing. */
    day: string;
    kind: LedgerKind;
    subject: LedgerSubject;
    actorId: number | null;
    note: string | null;
    reverses: number | null;
  };
  entries: {
    id: Generated<number>;
    transactionId: number;
    account: Account;
    currency: string;
    /** A debit is positive: money that enters a till or a reserve. */
    amount: bigint;
    balanceAfter: bigint;
    /** For an entry on a till: the shift that was open there. */
    shiftId: number | null;
  };
  /** `entries` counts them, so that a statement need not. */
  balances: { account: Account; currency: string; amount: bigint; entries: Generated<number> };
  /** Running totals of what the office has in one place, and how much of it is spoken for. */
  pools: {
    currency: string;
    branchId: number;
    balance: bigint;
    held: bigint;
    /** For cash: the coarse figure last set for the public. Null until the first one after an upgrade. */
    shown: bigint | null;
  };
  /** What a restore has frozen. A claim is stopped by its own `frozen`, and is here only to be listed. */
  uncheckedMoney: { kind: UncheckedKind; number: number };
  holds: {
    id: Generated<number>;
    subject: LedgerSubject;
    purpose: HoldPurpose;
    currency: string;
    branchId: number;
    amount: bigint;
    createdAt: Time;
    endedAt: Time | null;
    outcome: HoldOutcome | null;
  };
}

declare module '../db/tables' {
  interface Tables extends LedgerTables {}
}
