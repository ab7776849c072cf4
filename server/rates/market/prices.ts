import type { Decimal } from '#shared/money/amount';
import type { PriceOrigin } from '#shared/rates/market-calls';
import { offeredRate, type Rate } from '#shared/rates/pricing';
import type { Pair } from '#shared/rates/schemas';
import { currencyOf } from '../../catalogue/currencies';
import type { Time } from '../../clock';
import type { MarketPriceRow, Office } from '../../office/office';
import type { View } from '../../office/transact';
import { invalid } from '../../refusal';
import { atList } from '../price-list/listed';
import type { DirectionRow } from '../prices';

const earlierOf = (one: Time | null = null, other: Time | null = null): Time | null =>
  !one || (other && other < one) ? other : one;
const laterOf = (one: Time | null = null, other: Time | null = null): Time | null =>
  !one || (other && other > one) ? other : one;

export function marketPriceOf({ market }: Office, asset: string): MarketPriceRow {
  const row = market.get(asset);
  if (row) return row;
  throw invalid('asset', {
    ru: `У обменника нет валюты ${asset}`,
    en: `The office does not deal in ${asset}`,
  });
}

export function originOf({ source, middle }: MarketPriceRow): PriceOrigin {
  return source ? 'feed' : middle ? 'list' : 'typed';
}

/** The market prices of a direction's to- and from-asset. None within one asset, where no price plays a part. */
function pricesBehind(office: Office, pair: Pair): [] | [to: MarketPriceRow, from: MarketPriceRow] {
  const [from, to] = [currencyOf(office, pair.from).asset, currencyOf(office, pair.to).asset];
  return from === to ? [] : [marketPriceOf(office, to), marketPriceOf(office, from)];
}

export function marketRateOf(office: Office, pair: Pair): Rate {
  const [to, from] = pricesBehind(office, pair);
  return { in: to?.price ?? '1', out: from?.price ?? '1' };
}

/** See `marketShare` in the contract. */
export function marketShareOf(office: Office, row: DirectionRow, relief: Decimal): Decimal | undefined {
  if (!row.followsMarket || row.onPriceList || pricesBehind(office, row).length === 0) return undefined;
  return offeredRate({ in: '1', out: '1' }, row.margin, relief).out;
}

/** The view as it would be at these prices. */
export function withPrices<V extends View>(view: V, rows: readonly MarketPriceRow[]): V {
  const market = new Map(view.office.market);
  for (const row of rows) market.set(row.asset, row);
  const currencies = new Map(view.office.currencies);
  for (const [code, row] of currencies)
    currencies.set(code, { ...row, bookRate: market.get(row.asset)?.price ?? row.bookRate });
  return { ...view, office: { ...view.office, market, currencies } };
}

/**
 * A stored direction as it stands now. One that follows the market takes its rate, age and pause from its two
 * assets whenever it is read, so that a new price writes one row however many directions follow it.
 */
export function atMarket(office: Office, row: DirectionRow): DirectionRow {
  if (!office.currencies.has(row.from) || !office.currencies.has(row.to)) return row;
  const listed = atList(office, row);
  if (listed || !row.followsMarket) return listed ?? row;
  const [to, from] = pricesBehind(office, row);
  return {
    ...row,
    baseIn: to?.price ?? '1',
    baseOut: from?.price ?? '1',
    freshUntil: earlierOf(from?.freshUntil, to?.freshUntil),
    fetchedAt: laterOf(from?.fetchedAt, to?.fetchedAt),
    pause: from?.pause ?? to?.pause ?? null,
  };
}
