import { isDeepStrictEqual } from 'node:util';
import { repricer, type MovedPrices } from '#shared/rates/market';
import type { Direction, Pair } from '#shared/rates/schemas';
import type { PricedBook, RateBook } from './rate-book';

export interface RateChanges {
  prices?: MovedPrices;
  changed: Direction[];
  removed: Pair[];
}

/** What takes a client from one book to the next, if it first does `expect` to each direction that it has. */
export function changesBetween(
  before: RateBook,
  after: RateBook,
  expect: (direction: Direction) => Direction = (direction) => direction,
): RateChanges {
  const changes: RateChanges = { changed: [], removed: [] };
  for (const [key, now] of after) {
    const known = before.get(key);
    if (!known || !isDeepStrictEqual(expect(known), now)) changes.changed.push(now);
  }
  for (const [key, { from, to }] of before) if (!after.has(key)) changes.removed.push({ from, to });
  return changes;
}

/** The same for a client that follows market prices: those that moved, and whatever they do not explain. */
export function changesByPrice(before: PricedBook, after: PricedBook): RateChanges {
  const { market, currencies } = after.office;
  const moved = [...market.values()].filter(
    ({ asset, price }) => price !== before.office.market.get(asset)?.price,
  );
  if (moved.length === 0) return changesBetween(before.book, after.book);
  const prices = Object.fromEntries(moved.map(({ asset, price }) => [asset, price]));
  const reprice = repricer(prices, (code) => currencies.get(code)?.asset);
  return { prices, ...changesBetween(before.book, after.book, reprice) };
}
