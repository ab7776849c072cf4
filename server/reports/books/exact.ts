/*
 * The books' arithmetic. `units` are of an asset, at the finest scale, so that its rails add up. An `exact` value is
 * units times a price with nothing cut off, and a plain `value` is in hundredths of the base currency.
 */
import { BASE_SCALE, MAX_SCALE, toDecimal, toMinor, trimmed, type Decimal } from '#shared/money/amount';

const PRICE_SCALE = 18;
const HUNDREDTH = 10n ** BigInt(MAX_SCALE + PRICE_SCALE - BASE_SCALE);

export function unitsOf(minor: bigint, { scale }: { scale: number }): bigint {
  return minor * 10n ** BigInt(MAX_SCALE - scale);
}

export function exactValue(units: bigint, price: Decimal): bigint {
  return units * toMinor(price, PRICE_SCALE);
}

/** A half goes away from zero, so that a reversal is worth exactly the opposite of what it undoes. */
export function rounded(exact: bigint): bigint {
  return (exact + (exact < 0n ? -HUNDREDTH : HUNDREDTH) / 2n) / HUNDREDTH;
}

export const exactOf = (value: bigint): bigint => value * HUNDREDTH;

export const valueAt = (units: bigint, price: Decimal): bigint => rounded(exactValue(units, price));

export const valueText = (value: bigint): Decimal => toDecimal(value, BASE_SCALE);

export const unitsText = (units: bigint): Decimal => trimmed(toDecimal(units, MAX_SCALE));

/** The price at which `units` are worth `exact`. */
export const priceText = (exact: bigint, units: bigint): Decimal => toDecimal(exact / units, PRICE_SCALE);
