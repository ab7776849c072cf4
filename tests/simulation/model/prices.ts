/** `book` is what one unit is worth at the start, in roubles. */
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

/** What one minor unit is worth, in kopecks, when a unit costs so many roubles. */
export const kopecksIn = (code: Code, roubles = ratioOf(currencies[code].book)) =>
  divide(multiply(roubles, [100n, 1n]), minorUnits(code));

export interface Pair {
  from: Code;
  to: Code;
}

export interface Direction extends Pair {
  rate: { in: string; out: string };
  margin: string;
  tiers: { from: bigint; margin: string }[];
  /** Until someone gives it a rate of its own again. */
  listed: boolean;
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
export interface Rates {
  base: Ratio;
  offered: Ratio;
}

/** The first step starts at nothing, and each other is a tier. They start at amounts on the side that `counts`. */
export interface Price extends Direction {
  counts: keyof Figures;
  steps: (Rates & { from: bigint })[];
}

export const inMinorUnits = ({ from, to }: Pair, rate: Ratio) =>
  multiply(rate, divide(minorUnits(to), minorUnits(from)));

export function ownPrice(direction: Direction, reliefPercent: number): Price {
  const { rate, margin, tiers } = direction;
  const base = inMinorUnits(direction, divide(ratioOf(rate.out), ratioOf(rate.in)));
  const steps = [{ from: 0n, margin }, ...tiers].map((step) => {
    const kept = multiply(ratioOf(step.margin), [BigInt(Math.max(0, 100 - reliefPercent)), 10_000n]);
    return { from: step.from, base, offered: multiply(base, subtract([1n, 1n], kept)) };
  });
  return { ...direction, counts: 'give', steps };
}

export const stepOf = ({ steps, counts }: Price, figures: Figures) =>
  steps.findLast(({ from }) => figures[counts] >= from) ?? steps[0]!;

const valueOf = ({ fee }: Price, { offered }: Rates, give: bigint) =>
  subtract(multiply([give, 1n], offered), [fee, 1n]);

const getAt = (price: Price, rates: Rates, give: bigint) =>
  floor(valueOf(price, rates, give), currencies[price.to].step);

const giveAt = ({ fee, from }: Price, { offered }: Rates, get: bigint) =>
  -floor(divide([-(get + fee), 1n], offered), currencies[from].step);

/** Tries every step, and takes the most that one brings with figures that reach it. */
function mostFor(price: Price, give: bigint) {
  return price.steps.reduce((most, step) => {
    const get = getAt(price, step, give);
    return { give, get }[price.counts] >= step.from && get > most ? get : most;
  }, 0n);
}

/** Searches by halves, down from what `get` costs with no tier. */
function leastFor(price: Price, get: bigint) {
  const { step } = currencies[price.from];
  let [short, enough] = [0n, giveAt(price, price.steps[0]!, get)];
  while (enough - short > step) {
    const middle = floor([short + enough, 2n], step);
    if (mostFor(price, middle) >= get) enough = middle;
    else short = middle;
  }
  return enough;
}

export function quote(price: Price, typed: keyof Figures, amount: bigint): Figures {
  if (typed === 'give') {
    const get = mostFor(price, amount);
    return { give: currencies[price.to].step > 1n && get > 0n ? leastFor(price, get) : amount, get };
  }
  if (price.counts === 'get') {
    const step = stepOf(price, { give: 0n, get: amount });
    const give = giveAt(price, step, amount);
    const get = getAt(price, step, give);
    return { give, get: stepOf(price, { give, get }) === step ? get : mostFor(price, give) };
  }
  const give = leastFor(price, amount);
  const onEdge = give > giveAt(price, stepOf(price, { give, get: amount }), amount);
  return { give, get: currencies[price.from].step > 1n || onEdge ? mostFor(price, give) : amount };
}

export const outsideLimits = ({ min, max }: Direction, give: bigint) => give < min || give > max;

/** Why the office would not book the figures that a customer saw. */
export function objectionsTo(price: Price, { give, get }: Figures) {
  const quoted = [quote(price, 'give', give), quote(price, 'get', get)];
  const [top, over] = valueOf(price, stepOf(price, { give, get }), give);
  const fair = get * over <= top && get * over * 1000n >= top * 995n;
  return {
    invalid: !price.enabled || get <= 0n || outsideLimits(price, give),
    rate_changed: !fair && !quoted.some((other) => other.give === give && other.get === get),
  };
}
