import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';

/** The service counts in seconds and people in minutes. Two decimals bring every whole second back unchanged. */
export const MINUTES_SCALE = 2;

export function toMinutes(seconds: number): Decimal {
  return new Big(seconds).div(60).round(MINUTES_SCALE).toFixed();
}

export function toSeconds(minutes: Decimal): number {
  return new Big(minutes).times(60).round().toNumber();
}
