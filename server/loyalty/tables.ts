import type { Generated, JSONColumnType, Selectable } from 'kysely';
import type { RewardStatus, WithdrawalStatus } from '#shared/loyalty/statuses';
import type { Decimal } from '#shared/money/amount';
import type { Pair } from '#shared/rates/schemas';
import type { Time } from '../clock';

/** `turnover`, `cost` and `minValue` are hundredths of the base currency. Referral money is in the reward currency. */
export interface LoyaltyTables {
  /** An account's referral code and running totals. */
  members: {
    userId: number;
    code: string;
    referrerId: number | null;
    /** Of the account's own completed claims. A discount goes by its customer's, which counts more. */
    turnover: Generated<bigint>;
    completed: Generated<number>;
    invited: Generated<number>;
    earned: Generated<bigint>;
    withdrawn: Generated<bigint>;
    /** Asked for, and neither paid nor rejected yet. */
    held: Generated<bigint>;
  };
  rewards: {
    id: Generated<number>;
    referrerId: number;
    inviteeId: number;
    /** Null only in the demo's samples. */
    claimNumber: number | null;
    status: RewardStatus;
    amount: bigint;
    /** The UTC date, for the chart. */
    day: string;
    cost: bigint;
    createdAt: Time;
  };
  withdrawals: {
    id: Generated<number>;
    userId: number;
    status: WithdrawalStatus;
    amount: bigint;
    currency: string;
    /** `amount` in `currency`. */
    payout: bigint;
    account: string;
    /** For a phone number, its bank. */
    memo: string | null;
    /** The payment's reference, or why it was rejected. */
    note: string | null;
    /** The manager who is sending the money, or who has decided. */
    takenBy: number | null;
    /** A manager has said, after a restore, that this money had already left. */
    foundPaid: Generated<boolean>;
    createdAt: Time;
  };
  promocodes: {
    id: Generated<number>;
    /** In upper case, without spaces. */
    code: string;
    value: Decimal;
    startsAt: Time | null;
    endsAt: Time | null;
    totalCap: number | null;
    customerCap: number | null;
    directions: JSONColumnType<Pair[]>;
    listed: boolean;
    enabled: boolean;
    used: Generated<number>;
  };
  contests: {
    id: Generated<number>;
    title: string;
    titleEn: string;
    prize: string;
    prizeEn: string;
    places: number;
    minValue: bigint;
    startsAt: Time;
    endsAt: Time;
    drawnAt: Time | null;
    shown: boolean;
    entries: Generated<number>;
  };
  contestEntries: { claimNumber: number; contestId: number; userId: number | null; email: string };
  contestWinners: {
    contestId: number;
    place: number;
    /** Null only in the demo's samples. */
    claimNumber: number | null;
    email: string;
    /** The number drawn, from 1 to `tickets`: the entries still in the draw, in the order of their claims. */
    ticket: number;
    tickets: number;
  };
}

declare module '../db/tables' {
  interface Tables extends LoyaltyTables {}
}

export type MemberRow = Selectable<LoyaltyTables['members']>;
export type WithdrawalRow = Selectable<LoyaltyTables['withdrawals']>;
export type PromocodeRow = Selectable<LoyaltyTables['promocodes']>;
export type ContestRow = Selectable<LoyaltyTables['contests']>;
