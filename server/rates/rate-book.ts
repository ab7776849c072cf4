import { isDeepStrictEqual } from 'node:util';
import { pairKey, type Direction, type Pair } from '#shared/rates/schemas';
import type { Db } from '../db/database';
import type { Office } from '../office/office';
import { isOpen, NO_RELIEF, presentPrice, priceOf } from './prices';

/** The open directions as a guest sees them, by `pairKey`, in the order of their currencies. */
export type RateBook = ReadonlyMap<string, Direction>;

export async function readRateBook(db: Db, office: Office): Promise<RateBook> {
  const rows = await db.selectFrom('directions').selectAll().execute();
  const prices = rows
    // A currency newer than `office` brings a notice of its own, and with it another reading.
    .filter((row) => isOpen(row) && office.currencies.has(row.from) && office.currencies.has(row.to))
    .map((row) => priceOf(office, row, NO_RELIEF))
    .sort((a, b) => a.from.position - b.from.position || a.to.position - b.to.position);
  return new Map(prices.map((price) => [pairKey(price.direction), presentPrice(price)]));
}

export function changesBetween(before: RateBook, after: RateBook): { changed: Direction[]; removed: Pair[] } {
  return {
    changed: [...after]
      .filter(([key, now]) => !isDeepStrictEqual(before.get(key), now))
      .map(([, now]) => now),
    removed: [...before].filter(([key]) => !after.has(key)).map(([, { from, to }]) => ({ from, to })),
  };
}
