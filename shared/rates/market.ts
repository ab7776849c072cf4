import Big from 'big.js';
import type { Decimal } from '../money/amount';
import type { Direction } from './schemas';

const PRICE_DIGITS = 10;
const PRICE_DECIMALS = 18;

/** `top / over`, as a market price. */
export function ratioOf(top: Decimal, over: Decimal): Decimal {
  return new Big(top).div(over).prec(PRICE_DIGITS).round(PRICE_DECIMALS).toFixed();
}

/** Market prices that have moved, by asset. */
export type MovedPrices = Readonly<Record<string, Decimal>>;

/**
 * Gives a direction that follows the market its rate at the moved prices, and returns any other as it is.
 * Clients do this for themselves, so a price that thousands of directions follow travels as one figure.
 */
export function repricer(
  prices: MovedPrices,
  assetOf: (code: string) => string | undefined,
): (direction: Direction) => Direction {
  const products = new Map<string, Decimal>();
  function times(price: Decimal, share: Decimal): Decimal {
    const key = `${price} ${share}`;
    const product = products.get(key) ?? new Big(price).times(share).toFixed();
    products.set(key, product);
    return product;
  }
  return (direction) => {
    const { marketShare } = direction;
    const [from, to] = [prices[assetOf(direction.from) ?? ''], prices[assetOf(direction.to) ?? '']];
    if (!marketShare || (!from && !to)) return direction;
    return { ...direction, in: to ?? direction.in, out: from ? times(from, marketShare) : direction.out };
  };
}
