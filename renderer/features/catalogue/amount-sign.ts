import type { Decimal } from '#shared/money/amount';

export function isZero(amount: Decimal): boolean {
  return !/[1-9]/.test(amount);
}

export function isNegative(amount: Decimal): boolean {
  return amount.startsWith('-');
}

export function magnitudeOf(amount: Decimal): Decimal {
  return amount.replace('-', '');
}
