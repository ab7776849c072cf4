import Big from 'big.js';

/** A decimal number as it travels: digits, an optional dot, no exponent. */
export type Decimal = string;

/** How a currency is counted. `step` is the smallest amount dealt in, in minor units. */
export interface Unit {
  scale: number;
  step: bigint;
}

export const MAX_SCALE = 8;

/** Values in the base currency, such as turnover and thresholds, are kept in hundredths. */
export const BASE_SCALE = 2;

/** The largest single amount, in minor units. Thousands of them still add up inside 64 bits. */
export const MAX_AMOUNT = 10n ** 15n;

/** How many decimals a number really has: `1.50` has one. */
export function decimalsOf(amount: Decimal): number {
  return (amount.split('.')[1] ?? '').replace(/0+$/, '').length;
}

/** Throws rather than round: input from outside is checked with `decimalsOf` first. */
export function toMinor(amount: Decimal, scale: number): bigint {
  if (decimalsOf(amount) > scale) throw new RangeError(`${amount} has more than ${scale} decimals`);
  const [whole = '', fraction = ''] = amount.split('.');
  return BigInt(whole + fraction.padEnd(scale, '0').slice(0, scale));
}

/** Always with all of the currency's decimals: 9108250n at scale 2 is `91082.50`. */
export function toDecimal(minor: bigint, scale: number): Decimal {
  const digits = abs(minor)
    .toString()
    .padStart(scale + 1, '0');
  const whole = digits.slice(0, digits.length - scale);
  return (minor < 0n ? '-' : '') + (scale === 0 ? whole : `${whole}.${digits.slice(-scale)}`);
}

/** The same number without trailing zeros, for messages. */
export function trimmed(amount: Decimal): Decimal {
  return new Big(amount).toFixed();
}

export function unitOf(currency: { scale: number; step: Decimal }): Unit {
  return { scale: currency.scale, step: toMinor(currency.step, currency.scale) };
}

export function abs(amount: bigint): bigint {
  return amount < 0n ? -amount : amount;
}

export function sum(amounts: readonly bigint[]): bigint {
  return amounts.reduce((total, amount) => total + amount, 0n);
}
