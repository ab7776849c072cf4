import Big from 'big.js';
import type { Decimal } from '../money/amount';
import { followed } from './price-list';
import { MAX_PRICE_DECIMALS } from './price-list-calls';
import { USUAL_DECIMALS, usualUnit } from './spelling';

/** Enough for four digits, as in 92.50 and 0.9215. */
function decimalsFor(price: Decimal): number {
  return Math.min(Math.max(USUAL_DECIMALS, 3 - new Big(price).e), MAX_PRICE_DECIMALS);
}

/** A new office's row of the price list: `margin` percent either side of what one unit is worth. */
export function firstPrices(
  price: Decimal,
  margin: Decimal,
): { per: Decimal; decimals: number; buy: Decimal; sell: Decimal } {
  const per = usualUnit(price);
  const market = new Big(price).times(per).toFixed();
  const decimals = decimalsFor(market);
  return { per, decimals, ...followed(market, { unit: 'percent', buy: margin, sell: margin }, decimals) };
}
