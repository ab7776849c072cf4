import Big from 'big.js';
import type { Decimal } from '../money/amount';
import { priceIn, spelled } from './price-list';
import type { Rate } from './pricing';
import type { ListSide, Posted } from './schemas';

/** `per` units of `asset` cost `price` of `quote`. The price has just the decimals that are to be shown. */
export interface Spelling {
  side: ListSide;
  per: Decimal;
  asset: string;
  price: Decimal;
  quote: string;
}

/** A direction's, a tier's, a claim's or a deal's rate. */
export type SpelledRate = Rate & { posted?: Pick<Posted, 'side' | 'per' | 'decimals'> | null };

export const USUAL_DECIMALS = 2;
const MOST_EXACT_DIGITS = 8;
const ROUNDED_DIGITS = 6;

/** The unit in which a weak currency's price has two whole digits: the tenge goes by the hundred. */
export function usualUnit(priceOfOne: Decimal | Big): Decimal {
  const price = new Big(priceOfOne);
  // `e` is the price's power of ten.
  return price.gt(0) && price.lt('0.5') ? new Big(10).pow(Math.min(1 - price.e, 6)).toFixed() : '1';
}

/** A price with too many digits to show is rounded against the customer, so nobody gets less than they read. */
function shortened(price: Big, side: ListSide): Big {
  if (price.c.length <= MOST_EXACT_DIGITS) return price;
  const decimals = Math.max(USUAL_DECIMALS, ROUNDED_DIGITS - 1 - price.e);
  return price.round(decimals, side === 'buy' ? Big.roundDown : Big.roundUp);
}

/**
 * The one way in which a rate is written, on any screen or paper. A posted price keeps its unit and its digits. Any other
 * is the price of the foreign asset in `base`, or else of the dearer asset in the cheaper. Nothing here depends on
 * today's price list, so a reprint reads as the first print did.
 */
export function spellPrice(rate: SpelledRate, from: string, to: string, base?: string): Spelling {
  const { posted } = rate;
  const againstBase = from !== to && (from === base || to === base);
  const buys = againstBase ? to === base : new Big(rate.out).gte(rate.in);
  const side = posted?.side ?? (buys ? 'buy' : 'sell');
  const [asset, quote, units] = side === 'buy' ? [from, to, rate.in] : [to, from, rate.out];
  const cost = priceIn({ side }, rate);
  if (posted) return { side, per: posted.per, asset, price: spelled(cost, posted.decimals), quote };
  const per = againstBase && /^10+$/.test(units) ? units : usualUnit(new Big(cost).div(units));
  const price = shortened(new Big(cost).times(per).div(units), side);
  return { side, per, asset, price: spelled(price, USUAL_DECIMALS), quote };
}
