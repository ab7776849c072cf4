import Big from 'big.js';
import { decimalsOf, type Decimal } from '../money/amount';
import type { Distance, Follow, PriceTier } from './price-list-calls';
import type { Rate } from './pricing';
import type { ListSide, Posted } from './schemas';

export type BuyAndSell = Record<ListSide, Decimal>;

/** What a board shows of one asset: in the base currency, for `per` units, with `decimals` decimals. */
export interface Prices extends BuyAndSell {
  per: Decimal;
  decimals: number;
  tiers: PriceTier[];
}

/** With at least `decimals` decimals. No digit is ever dropped. */
export function spelled(price: Decimal | Big, decimals: number): Decimal {
  const exact = new Big(price);
  return exact.toFixed(Math.max(decimals, decimalsOf(exact.toFixed())));
}

/** Adds `distance` to every price, those of the tiers too. */
export function shifted<T extends Prices>(prices: T, distance: Distance): T {
  const decimals = Math.max(prices.decimals, decimalsOf(distance.buy), decimalsOf(distance.sell));
  const moved = ({ buy, sell }: BuyAndSell): BuyAndSell => ({
    buy: spelled(new Big(buy).plus(distance.buy), decimals),
    sell: spelled(new Big(sell).plus(distance.sell), decimals),
  });
  const tiers = prices.tiers.map((tier) => ({ ...tier, ...moved(tier) }));
  return { ...prices, ...moved(prices), decimals, tiers };
}

/** The row at new prices. Its tiers keep their distance from them. */
export function movedTo<T extends Prices>(prices: T, { buy, sell }: BuyAndSell): T {
  return shifted(prices, {
    buy: new Big(buy).minus(prices.buy).toFixed(),
    sell: new Big(sell).minus(prices.sell).toFixed(),
  });
}

/** The prices at a set distance from `market`, the feed's price of the row's units, rounded in the office's favour. */
export function followed(market: Decimal, follow: Follow, decimals: number): BuyAndSell {
  const away = (side: ListSide): Big =>
    follow.unit === 'percent' ? new Big(market).times(follow[side]).times('0.01') : new Big(follow[side]);
  return {
    buy: new Big(market).minus(away('buy')).toFixed(decimals, Big.roundDown),
    sell: new Big(market).plus(away('sell')).toFixed(decimals, Big.roundUp),
  };
}

/** The middle of buy and sell, for one unit. */
export function middleOf({ buy, sell, per }: Pick<Prices, 'buy' | 'sell' | 'per'>): Decimal {
  return new Big(buy).plus(sell).div(2).div(per).round(18).toFixed();
}

/** A price as a rate, digit for digit. */
export function rateAt({ side, per }: Pick<Posted, 'side' | 'per'>, price: Decimal): Rate {
  return side === 'buy' ? { in: per, out: price } : { in: price, out: per };
}

/** The price in a rate that `rateAt` made, such as a tier's. */
export function priceIn({ side }: Pick<Posted, 'side'>, rate: Rate): Decimal {
  return side === 'buy' ? rate.out : rate.in;
}

/** Moves a price `relief` percent of the way to `market`. One that is already past the market stays. */
export function relieved(
  { side, price, decimals }: Omit<Posted, 'per'>,
  market: Decimal,
  relief: Decimal,
): Decimal {
  const way = new Big(market).minus(price);
  if (side === 'buy' ? way.lte(0) : way.gte(0)) return price;
  const share = new Big(relief).gte(100) ? 1 : new Big(relief).times('0.01');
  return spelled(way.times(share).plus(price), decimals);
}
