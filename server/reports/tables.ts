import type { Decimal } from '#shared/money/amount';

export interface ReportTables {
  /** Each day's sums of the ledger, as JSON; see `books/kept.ts`. They can be dropped and worked out again. */
  keptDays: { day: string; totals: string; closing: string };
  /** In units of the asset. */
  positionLimits: { asset: string; amount: Decimal };
}

declare module '../db/tables' {
  interface Tables extends ReportTables {}
}
