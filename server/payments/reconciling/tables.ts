import type { Generated } from 'kysely';
import type { Time } from '../../clock';

export interface ReconcilingTables {
  /** What the books say has moved on an account and no line shows. `trackUnseen` keeps it, so that nobody reads the whole ledger. */
  unseenEntries: {
    transactionId: number;
    accountId: number;
    at: Time;
    /** Money out is negative. */
    amount: bigint;
    /** A manager has said that the books are right without a line. */
    accepted: Generated<boolean>;
  };
  /** The last balance that a manager copied from the bank. */
  typedBalances: { accountId: number; day: string; amount: bigint; typedAt: Time };
}

declare module '../../db/tables' {
  interface Tables extends ReconcilingTables {}
}
