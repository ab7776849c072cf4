import type { Localized } from '#shared/i18n/language';
import type { Decimal } from '#shared/money/amount';
import type { Pair } from '#shared/rates/schemas';
import type { SheetPreview } from '#shared/rates/sheet-calls';
import type { Settings } from '#shared/settings/settings';
import type { Layout } from './problems';

/** What a file says of a direction. What it leaves out stays as it is. */
export interface SheetLine
  extends Pair, Partial<Record<'in' | 'out' | 'margin' | 'fee' | 'min' | 'max', Decimal>> {
  row: number;
  enabled?: boolean;
}

/** The same of a row of the price list: the main one, unless a branch is named. */
export interface PriceLine extends Partial<Record<'per' | 'buy' | 'sell', Decimal>> {
  row: number;
  asset: string;
  branchId?: number;
}

export type NewCurrency = SheetPreview['currencies'][number];

/** What any kind of file comes to. */
export interface RateSheet {
  layout: Layout;
  lines: SheetLine[];
  prices: PriceLine[];
  /** Those that the lines name and the office does not have yet. */
  currencies: NewCurrency[];
  /** What the file calls each field, for messages. */
  titles: Map<string, string>;
  ignoredColumns: string[];
  /** What the file says and the office cannot take as it is. */
  notes: Localized[];
  questions?: SheetPreview['questions'];
  /** Given where the answers change them. */
  exportCodes?: Settings['exportCodes'];
}

export const EMPTY_SHEET: RateSheet = {
  layout: 'table',
  lines: [],
  prices: [],
  currencies: [],
  titles: new Map(),
  ignoredColumns: [],
  notes: [],
};
