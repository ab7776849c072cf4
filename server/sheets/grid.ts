import type { Localized } from '#shared/i18n/language';
import { invalid, type Refusal } from '../refusal';

/** A spreadsheet's own number is exact. In text, the decimal mark has yet to be worked out. */
export interface Cell {
  text: string;
  exact?: true;
}

/** Rows as Excel shows them, the empty ones included. */
export type Grid = Cell[][];

/** Far more than any table that we read has rows of data, to leave room for empty ones. */
export const MAX_LINES = 100_000;

export function unreadable(message: Localized): Refusal {
  return invalid('file', message);
}
