import type { LedgerSubject } from '#shared/ledger/subjects';
/** `turnover` and `earnings` are hundredths of the base currency. A `day` reads `2026-03-08`. */
export interface ReportTables {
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
  takingDays: { subject: LedgerSubject; day: string };
}

declare module '../db/tables' {
  interface Tables extends ReportTables {}
}
