import type { Generated, Selectable } from 'kysely';
import type { BookingKind } from '#shared/reserves/booking-calls';
import type { CostCategory } from '#shared/reserves/cost-categories';
import type { Time } from '../clock';

/** `cost` is in hundredths of the base currency. A `day` reads `2026-03-08`. */
export interface ReserveTables {
  bookings: {
    id: Generated<number>;
    kind: BookingKind;
    at: Time;
    day: string;
    paidCurrency: string;
    paidBranchId: number | null;
    paidAccountId: number | null;
    paid: bigint;
    gotCurrency: string | null;
    gotBranchId: number | null;
    gotAccountId: number | null;
    got: bigint;
    cost: bigint;
    /** Of an expense or a payout fee. */
    category: CostCategory | null;
    note: string;
    claimNumber: number | null;
    reversedAt: Time | null;
  };
  lowMarks: { currency: string; amount: bigint };
}

declare module '../db/tables' {
  interface Tables extends ReserveTables {}
}

export type BookingRow = Selectable<ReserveTables['bookings']>;
