import type { Generated, Selectable } from 'kysely';
import type { BookingKind } from '#shared/office/booking-calls';
import type { Time } from '../clock';

/** `turnover`, `earnings` and `cost` are hundredths of the base currency. A `day` reads `2026-03-08`. */
export interface BackOfficeTables {
  /** Running totals of completed claims and desk deals, so that the overview reads none of those. */
  dailyTakings: {
    day: string;
    from: string;
    to: string;
    exchanges: number;
    turnover: bigint;
    earnings: bigint;
  };
  /** The day that an exchange was counted in. Undoing it finds that day even after the time zone has changed. */
  takingDays: { subject: string; day: string };
  /** Running totals of bookings, referral rewards and till differences. A reversed booking is still counted, but costs nothing. */
  dailyCosts: { day: string; bookings: number; cost: bigint };
  bookings: {
    id: Generated<number>;
    kind: BookingKind;
    at: Time;
    day: string;
    paidCurrency: string;
    paidBranchId: number | null;
    paid: bigint;
    gotCurrency: string | null;
    gotBranchId: number | null;
    got: bigint;
    cost: bigint;
    note: string;
    claimNumber: number | null;
    reversedAt: Time | null;
  };
  lowMarks: { currency: string; amount: bigint };
}

export type BookingRow = Selectable<BackOfficeTables['bookings']>;
