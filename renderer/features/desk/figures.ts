import { seriesNames } from '#shared/desk/document-names';
import type { TillDocument } from '#shared/desk/schemas';
import type { Decimal } from '#shared/money/amount';
import { localize } from '../../i18n/language';
import { formatDigits } from '../../i18n/numbers';
import { t } from './texts';

/** An amount for paper, with all its decimals so that a column lines up. */
export function printed(amount: Decimal, asset = ''): string {
  return `${formatDigits(amount)}\u00a0${asset}`.trim();
}

/** "Чек № 12". */
export function documentTitle({ series, number }: TillDocument): string {
  return t.numbered(localize(seriesNames[series]), number);
}

/** The title of the whole paper that a document is printed on: "Чек № 12–14". */
export function receiptTitle(document: TillDocument): string {
  const numbers = (document.joint?.parts ?? [document]).map(({ number }) => number);
  return t.numbered(localize(seriesNames[document.series]), rangeOf(numbers));
}

export function rangeOf(numbers: number[]): string {
  return numbers.every((number, index) => index === 0 || number - 1 === numbers[index - 1])
    ? receiptRange({ first: Math.min(...numbers), last: Math.max(...numbers) })
    : numbers.join(', ');
}

/** "3–12", or "3" for a shift with one receipt. */
export function receiptRange({ first, last }: { first: number; last: number }): string {
  return first === last ? String(first) : `${first}–${last}`;
}
