import { sql } from 'kysely';
import type { Page } from '#shared/api/fields';
import type { Decimal } from '#shared/money/amount';
import type { PriceOrigin } from '#shared/rates/market-calls';
import type { Time } from '../../clock';
import { countOf } from '../../db/paging';
import type { View } from '../../office/transact';

export interface DatedPrice {
  id: number;
  at: Time;
  price: Decimal;
  origin: PriceOrigin;
}

const COLUMNS = ['id', 'at', 'price', 'origin'] as const;

/** Newest first. With `at`, the first is the price that held at that moment. */
export async function readMarketHistory(
  { db }: View,
  asset: string,
  { at, page, size }: { at?: string; page: number; size: number },
): Promise<Page<DatedPrice>> {
  const all = db.selectFrom('marketHistory').where('asset', '=', asset);
  const found = at ? all.where('at', '<=', new Date(at).toISOString()) : all;
  const newest = found.select(COLUMNS).orderBy('at', 'desc').orderBy('id', 'desc');
  return {
    count: await countOf(found),
    results: await newest
      .limit(size)
      .offset((page - 1) * size)
      .execute(),
  };
}

/** Oldest first: the price that held at `start`, and the last of each hour since. */
export async function hourlyPrices({ db }: View, asset: string, start: Time): Promise<DatedPrice[]> {
  const prices = db.selectFrom('marketHistory').where('asset', '=', asset);
  const standing = prices
    .select(COLUMNS)
    .where('at', '<=', start)
    .orderBy('at', 'desc')
    .orderBy('id', 'desc');
  const lastOfHours = prices
    .select((eb) => eb.fn.max('id').as('id'))
    .where('at', '>', start)
    .groupBy(sql`substr(at, 1, 13)`);
  const since = db.selectFrom('marketHistory').select(COLUMNS).where('id', 'in', lastOfHours).orderBy('at');
  return [...(await standing.limit(1).execute()), ...(await since.execute())];
}
