import type { Language, Localized } from '#shared/i18n/language';
import type { Decimal } from '#shared/money/amount';
import type { Time } from '../clock';

/** A column says what it holds, so that a customer's text is never taken for a number, a date or a formula. */
export type Column<Row> = { title: Localized } & (
  | { text(row: Row): string | null }
  | { number(row: Row): Decimal | number | null }
  | { time(row: Row): Time | null }
  | { day(row: Row): string }
);

export interface Sheet<Row> {
  /** The file's name, without an extension. */
  name: string;
  language: Language;
  /** A spreadsheet's times have no zone, so they are written as this one's clocks show them. UTC unless given. */
  timeZone?: string;
  columns: readonly Column<Row>[];
  pages: AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>;
}

/** Takes the next piece of a file. */
export type Write = (bytes: Uint8Array) => void;

/** How a format writes each kind of cell. A time arrives as `2026-01-31 18:05:00`, and a day as `2026-01-31`. */
export interface CellWriters<Cell> {
  text(value: string): Cell;
  number(value: Decimal): Cell;
  time(value: string): Cell;
  day(value: string): Cell;
}

export async function* pagesOfCells<Row, Cell>(
  { columns, pages, timeZone = 'UTC' }: Sheet<Row>,
  write: CellWriters<Cell>,
): AsyncGenerator<(Cell | null)[][]> {
  // Swedish is the locale whose dates are spelt the ISO way, which every Excel reads.
  const wallClock = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' });

  function cellOf(column: Column<Row>, row: Row): Cell | null {
    if ('text' in column) {
      const text = column.text(row);
      return text ? write.text(text) : null;
    }
    if ('number' in column) {
      const number = column.number(row);
      return number === null ? null : write.number(String(number));
    }
    if ('day' in column) return write.day(column.day(row));
    const time = column.time(row);
    return time === null ? null : write.time(wallClock.format(new Date(time)));
  }

  for await (const rows of pages) yield rows.map((row) => columns.map((column) => cellOf(column, row)));
}
