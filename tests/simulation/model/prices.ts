/** `book` is what one unit is worth, in roubles. */
export const currencies = {
  USDTTRC20: { scale: 6, step: 1n, book: '92.50', cash: false },
  BTC: { scale: 8, step: 1n, book: '6012500', cash: false },
  SBERRUB: { scale: 2, step: 1n, book: '1', cash: false },
  CASHRUB: { scale: 2, step: 100n, book: '1', cash: true },
  CASHUSD: { scale: 2, step: 100n, book: '92.50', cash: true },
  CASHEUR: { scale: 2, step: 100n, book: '100.40', cash: true },
};
export type Code = keyof typeof currencies;
export const codes = Object.keys(currencies) as Code[];
export const cashCodes = codes.filter((code) => currencies[code].cash);

/** An exact number. The denominator is positive. */
export type Ratio = readonly [bigint, bigint];

export const add = ([a, b]: Ratio, [c, d]: Ratio): Ratio => [a * d + c * b, b * d];
export const subtract = (left: Ratio, [c, d]: Ratio): Ratio => add(left, [-c, d]);
export const multiply = ([a, b]: Ratio, [c, d]: Ratio): Ratio => [a * c, b * d];
export const divide = (left: Ratio, [c, d]: Ratio): Ratio => multiply(left, [d, c]);

export function floor([top, over]: Ratio, step = 1n) {
  const unit = over * step;
  return ((top - (((top % unit) + unit) % unit)) / unit) * step;
}

export function ratioOf(decimal: string): Ratio {
  const [units, fraction = ''] = decimal.split('.');
  return [BigInt(units + fraction), 10n ** BigInt(fraction.length)];
}

export function written(amount: bigint, code: Code) {
  const { scale } = currencies[code];
  const digits = String(amount < 0n ? -amount : amount).padStart(scale + 1, '0');
  return `${amount < 0n ? '-' : ''}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

const minorUnits = (code: Code): Ratio => [10n ** BigInt(currencies[code].scale), 1n];

/** What one minor unit is worth at the book rate, in kopecks. */
export const kopecksIn = (code: Code) =>
  divide(multiply(ratioOf(currencies[code].book), [100n, 1n]), minorUnits(code));

export interface Pair {
  from: Code;
  to: Code;
}

export interface Direction extends Pair {
  rate: { in: string; out: string };
  margin: string;
  fee: bigint;
  min: bigint;
  max: bigint;
  enabled: boolean;
}

export interface Figures {
  give: bigint;
  get: bigint;
}

/** Both rates are minor units for one minor unit. */
export interface Price extends Direction {
  base: Ratio;
  offered: Ratio;
}

export function priceAt(direction: Direction, reliefPercent: number): Price {
  const { from, to, rate, margin } = direction;
  const base = multiply(
    divide(ratioOf(rate.out), ratioOf(rate.in)),
    divide(minorUnits(to), minorUnits(from)),
  );
  const kept = multiply(ratioOf(margin), [BigInt(Math.max(0, 100 - reliefPercent)), 10_000n]);
  return { ...direction, base, offered: multiply(base, subtract([1n, 1n], kept)) };
}

const valueOf = ({ offered, fee }: Price, give: bigint) => subtract(multiply([give, 1n], offered), [fee, 1n]);

const getFor = (price: Price, give: bigint) => floor(valueOf(price, give), currencies[price.to].step);

const giveFor = ({ offered, fee, from }: Price, get: bigint) =>
  -floor(divide([-(get + fee), 1n], offered), currencies[from].step);

export function quote(price: Price, typed: keyof Figures, amount: bigint): Figures {
  if (typed === 'give') {
    const get = getFor(price, amount);
    return { give: currencies[price.to].step > 1n && get > 0n ? giveFor(price, get) : amount, get };
  }
  const give = giveFor(price, amount);
  return { give, get: currencies[price.from].step > 1n ? getFor(price, give) : amount };
}

export const outsideLimits = ({ min, max }: Direction, give: bigint) => give < min || give > max;

/** Why the office would not book the figures that a customer saw. */
export function objectionsTo(price: Price, { give, get }: Figures) {
  const quoted = [quote(price, 'give', give), quote(price, 'get', get)];
  const [top, over] = valueOf(price, give);
  const fair = get * over <= top && get * over * 1000n >= top * 995n;
  return {
    invalid: !price.enabled || get <= 0n || outsideLimits(price, give),
    rate_changed: !fair && !quoted.some((other) => other.give === give && other.get === get),
  };
}
