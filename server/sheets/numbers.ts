import Big from 'big.js';
import { readAmount, type AmountReading } from '#shared/money/read-amount';
import type { Cell } from './grid';

/** `1,234` and `1.234`: thousands to some people and a fraction to others. */
const IN_DOUBT = /^\D*[1-9]\d{0,2}(?<mark>[.,])\d{3}\D*$/;
/** A mark that can only be the decimal one: it stands last, and not before a lone group of thousands. */
const DECIMAL_MARK = /(?<mark>[.,])(?<![.,].*[.,](?=\d{3}\D*$))\d+(e[-+]?\d+)?\D*$/i;
/** A mark that stands twice divides thousands, which leaves the other for fractions. */
const GROUPED = { ',': /\d\.\d{3}\.\d{3}/, '.': /\d,\d{3},\d{3}/ };
const SCIENTIFIC = /^\d(?:[.,](?<decimals>\d{1,17}))?e(?<exponent>[-+]?\d{1,2})$/i;
const MAX_LENGTH = 64;

/** A CSV holds what the cell showed, and `6.01E+06` shows three digits of seven. */
const ROUNDED: AmountReading = {
  ok: false,
  reason: 'format',
  message: {
    ru: 'Excel мог округлить это число. Задайте ячейке числовой формат и сохраните снова',
    en: 'Excel may have rounded this number. Give the cell the Number format and save again',
  },
};

export type Mark = ',' | '.';

/** The file's decimal mark, where its numbers and its separator leave no doubt. */
export function decimalMarkOf(cells: Cell[], delimiter: string | null): Mark | undefined {
  const telling = cells
    .filter(({ text, exact }) => !exact && text.length <= MAX_LENGTH && !IN_DOUBT.test(text))
    .map(({ text }) => text);
  const marks = new Set(
    telling.flatMap((text) => (DECIMAL_MARK.exec(text)?.groups?.['mark'] as Mark | undefined) ?? []),
  );
  for (const mark of [',', '.'] as const)
    if (telling.some((text) => GROUPED[mark].test(text))) marks.add(mark);
  // Excel separates with semicolons exactly where the comma is taken for fractions.
  if (delimiter === ';') marks.add(',');
  return marks.size === 1 ? [...marks][0] : undefined;
}

export function readNumber({ text, exact }: Cell, scale: number, fileMark: Mark | undefined): AmountReading {
  // A fourth decimal puts a fraction beyond doubt.
  const asFraction = (): AmountReading => readAmount(text.replace(/[.,]\d{3}/, '$&0'), { scale });
  const { decimals = '', exponent } = SCIENTIFIC.exec(text)?.groups ?? {};
  if (exponent) {
    const rounded = Number(exponent) > decimals.length;
    return rounded ? ROUNDED : readAmount(new Big(text.replace(',', '.')).toFixed(), { scale });
  }
  const mark = text.length <= MAX_LENGTH && IN_DOUBT.exec(text)?.groups?.['mark'];
  if (!mark) return readAmount(text, { scale });
  if (exact || (mark === fileMark && scale >= 3)) return asFraction();
  if (fileMark === '.') return readAmount(text.replace(',', ''), { scale });
  // In a file with decimal commas, `1.250` may mean 1250. A scale of 0 makes `readAmount` call that ambiguous.
  return readAmount(text, { scale: fileMark === ',' ? 0 : scale });
}
