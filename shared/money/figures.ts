import { MAX_SCALE, type Decimal } from './amount';
import { readAmount } from './read-amount';

const FIGURE = /[1-9]\d{0,2}(?:[ ,.'’]\d{3}(?!\d))+(?:[.,]\d+)?|\d+(?:[.,]\d+)?/g;

/** The numbers in a search's text, as they are written: `10 000,50` is one. */
export function figuresIn(text: string): string[] {
  return text.match(FIGURE) ?? [];
}

/** The sums that a figure may stand for. `1,250` may be either, but nobody writes ten as `10,000`. */
export function sumsMeantBy(figure: string): Decimal[] {
  const read = readAmount(figure, { scale: MAX_SCALE, decimalComma: true });
  const inThousands = /^[1-9]\d{0,2}[.,]\d{3}$/.test(figure);
  return [
    ...(read.ok && !(inThousands && figure.endsWith('000')) ? [read.amount] : []),
    ...(inThousands ? [figure.replace(/\D/, '')] : []),
  ];
}
