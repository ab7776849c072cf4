import Big from 'big.js';
import { MAX_SCALE } from '#shared/money/amount';
import { readAmount } from '#shared/money/read-amount';
import type { ListSide } from '#shared/rates/schemas';

export const MAX_BLOCK_CHARACTERS = 50_000;

type Column = ListSide | 'per' | 'currency';

/** A row of the list, as a block may name it. */
export interface BlockRow {
  asset: string;
  names: readonly string[];
  per: number;
}

export interface BlockCell {
  asset: string;
  column: ListSide;
  /** A decimal in the row's own unit, or the cell as it came if it cannot be read. */
  text: string;
}

export type BlockFault = 'too_large' | 'no_prices' | 'too_wide' | 'too_long' | 'repeated' | 'bad_unit';

export type BlockReading =
  | { ok: true; cells: BlockCell[]; unknown: string[] }
  | { ok: false; fault: BlockFault; name?: string };

const TITLES: [Column, RegExp][] = [
  ['buy', /покуп|купить|buy|bid/i],
  ['sell', /прода|sell|sale|ask/i],
  ['per', /^(за|ед|кол|номинал|per|unit|nominal|q)/i],
  ['currency', /валют|код|currenc|code|asset/i],
];
const UNIT = /^10*$/;

const isFigure = (cell: string): boolean =>
  /\d/.test(cell) && !/[A-ZА-Я]{3}/i.test(cell.replace(/руб\S*|rub/i, ''));
const isBlank = (cell: string): boolean => /^\p{Pd}?$/u.test(cell);
const digitsOf = (cell: string): string => cell.replace(/\D/g, '');

/** Whether the text is more than one cell. A single cell comes from a spreadsheet with a line break after it. */
export function isBlock(text: string): boolean {
  return /[\t\n\r;]/.test(text.trim());
}

function tableOf(text: string): string[][] {
  const separator = text.includes('\t') ? '\t' : ';';
  return text
    .replace(/[\r\n]+$/, '')
    .split(/\r\n?|\n/)
    .map((line) => line.split(separator).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1')));
}

function rowNamed(cell: string, rows: readonly BlockRow[]): BlockRow | undefined {
  const words = cell.toUpperCase().split(/[^\p{L}]+/u);
  return (
    rows.find(({ names }) => names.some((name) => name.toUpperCase() === cell.toUpperCase())) ??
    rows.find(({ asset }) => words.includes(asset))
  );
}

function columnsByTitle(line: readonly string[]): (Column | undefined)[] | undefined {
  const columns = line.map((cell) => TITLES.find(([, title]) => title.test(cell))?.[0]);
  return columns.includes('buy') || columns.includes('sell') ? columns : undefined;
}

/** With no titles, one column of figures goes where the caret is, two are buy and sell, and a third is the unit. */
function columnsByContent(lines: readonly string[][], start: ListSide): (Column | undefined)[] | undefined {
  const width = Math.max(...lines.map((line) => line.length));
  const cellsAt = (index: number): string[] => lines.map((line) => line[index] ?? '');
  const figures = [...Array(width).keys()].filter((index) => cellsAt(index).some(isFigure));
  const unit = figures.find(
    (index) =>
      figures.length > 2 && cellsAt(index).every((cell) => !cell || UNIT.test(cell.replace(/\s/g, ''))),
  );
  const [first, second, third] = figures.filter((index) => index !== unit);
  if (first === undefined || third !== undefined) return undefined;
  const columns = Array<Column | undefined>(width);
  if (unit !== undefined) columns[unit] = 'per';
  // An empty column beside the only one with figures says which of the two that is.
  const isEmpty = (index: number): boolean => index >= 0 && index < width && cellsAt(index).every(isBlank);
  if (second !== undefined) [columns[first], columns[second]] = ['buy', 'sell'];
  else columns[first] = isEmpty(first - 1) ? 'sell' : isEmpty(first + 1) ? 'buy' : start;
  return columns;
}

/**
 * Reads a block of cells copied from a spreadsheet. Lines that name a currency go to its row; otherwise they go down
 * from `start`. An empty cell leaves its price, and a price for another unit is brought to the row's.
 */
export function readBlock(
  text: string,
  rows: readonly BlockRow[],
  start: { asset: string; column: ListSide },
  commaByDefault: boolean,
): BlockReading {
  if (text.length > MAX_BLOCK_CHARACTERS) return { ok: false, fault: 'too_large' };
  const table = tableOf(text);
  const titleAt = table.findIndex((line) => !line.some(isFigure) && columnsByTitle(line));
  const lines = table.slice(titleAt + 1);
  if (!lines.flat().some(isFigure)) return { ok: false, fault: 'no_prices' };
  const columns = columnsByTitle(table[titleAt] ?? []) ?? columnsByContent(lines, start.column);
  if (!columns) return { ok: false, fault: 'too_wide' };

  const namesIn = (line: readonly string[]): string[] =>
    line.filter((cell, index) => (columns[index] ?? 'currency') === 'currency' && /\p{L}/u.test(cell));
  const named = lines.some((line) => line.some(isFigure) && namesIn(line).length > 0);
  const first = rows.findIndex(({ asset }) => asset === start.asset);
  const decimalComma = commaByDefault || lines.flat().some((cell) => /,(\d{1,2}|\d{4,})$/.test(cell));

  const [cells, unknown, seen]: [BlockCell[], string[], Set<BlockRow>] = [[], [], new Set()];
  for (const [index, line] of lines.entries()) {
    const prices = (['buy', 'sell'] as const)
      .map((column) => ({ column, cell: line[columns.indexOf(column)] ?? '' }))
      .filter(({ cell }) => !isBlank(cell));
    if (prices.length === 0) continue;
    const name = namesIn(line).find((cell) => rowNamed(cell, rows));
    const row = named ? rowNamed(name ?? '', rows) : rows[first + index];
    if (!row) {
      if (!named) return { ok: false, fault: 'too_long' };
      unknown.push(namesIn(line)[0] ?? line.join(' ').trim());
      continue;
    }
    if (seen.has(row)) return { ok: false, fault: 'repeated', name: row.asset };
    seen.add(row);
    const per = line[columns.indexOf('per')]?.replace(/\s/g, '') || digitsOf(name ?? '') || String(row.per);
    if (!UNIT.test(per)) return { ok: false, fault: 'bad_unit', name: row.asset };
    for (const { column, cell } of prices) {
      const reading = readAmount(cell, { scale: MAX_SCALE, decimalComma });
      const price = reading.ok && new Big(reading.amount).times(row.per).div(per).toFixed();
      cells.push({ asset: row.asset, column, text: price || cell });
    }
  }
  return { ok: true, cells, unknown };
}
