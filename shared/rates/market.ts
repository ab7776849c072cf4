import Big from 'big.js';
import type { Decimal } from '../money/amount';

const PRICE_DIGITS = 10;
const PRICE_DECIMALS = 18;

/** `top / over`, as a market price. */
export function ratioOf(top: Decimal, over: Decimal): Decimal {
  return new Big(top).div(over).prec(PRICE_DIGITS).round(PRICE_DECIMALS).toFixed();
}
