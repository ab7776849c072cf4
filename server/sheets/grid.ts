import type { Localized } from '#shared/i18n/language';
import { invalid, type Refusal } from '../refusal';

/** A spreadsheet's own number is exact. In text, the decimal mark has yet to be worked out. */
export interface Cell {
  text: string;
  exact?: true;
}

export const EMPTY: Cell = { text: '' };

export interface Row {
  /** As Excel numbers it. */
  number: number;
  cells: Cell[];
}

/** One sheet's rows, read as they are asked for. */
export interface Grid {
  rows: AsyncIterable<Row>;
  /** Null for a workbook. */
  delimiter: string | null;
}

/** More than any table that we read has rows of data, to leave room for empty ones. */
export const MAX_LINES = 200_000;
export const MAX_LINES_ABOVE_HEADER = 100;

export function textCell(raw: string): Cell {
  const text = raw && raw.replace(/\p{Cf}/gu, '').trim();
  return text ? { text } : EMPTY;
}

export function unreadable(message: Localized): Refusal {
  return invalid('file', message);
}
