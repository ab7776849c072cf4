import { decimalsOf, toMinor, type Decimal } from './amount';

/** An exact number: a rate, or an amount of minor units before rounding. `over` is positive. */
export interface Fraction {
  top: bigint;
  over: bigint;
}

export function whole(value: bigint): Fraction {
  return { top: value, over: 1n };
}

export function fractionOf(value: Decimal): Fraction {
  const decimals = decimalsOf(value);
  return { top: toMinor(value, decimals), over: 10n ** BigInt(decimals) };
}

export function plus(a: Fraction, b: Fraction): Fraction {
  return { top: a.top * b.over + b.top * a.over, over: a.over * b.over };
}

export function times(a: Fraction, b: Fraction): Fraction {
  return { top: a.top * b.top, over: a.over * b.over };
}

/** `b` must be positive. */
export function dividedBy(a: Fraction, b: Fraction): Fraction {
  return { top: a.top * b.over, over: a.over * b.top };
}

export function atMost(a: Fraction, b: Fraction): boolean {
  return a.top * b.over <= b.top * a.over;
}

export function roundDown({ top, over }: Fraction, step = 1n): bigint {
  const divisor = over * step;
  // bigint division rounds towards zero, which is up for a negative number.
  return (top / divisor - (top % divisor < 0n ? 1n : 0n)) * step;
}

export function roundUp({ top, over }: Fraction, step = 1n): bigint {
  return -roundDown({ top: -top, over }, step);
}
