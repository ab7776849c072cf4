import type { Decimal } from '#shared/money/amount';
import type { Pause } from '#shared/rates/direction-calls';
import type { PriceOrigin } from '#shared/rates/market-calls';
import type { Rate } from '#shared/rates/pricing';
import type { Pair } from '#shared/rates/schemas';
import { currencyOf } from '../../catalogue/currencies';
import type { MarketPriceRow, Office } from '../../office/office';
import type { View } from '../../office/transact';
import { invalid } from '../../refusal';
import { pauseOf } from '../pauses';
import { atList } from '../price-list/listed';
import type { DirectionRow } from '../prices';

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

/** Undefined for an asset with no feed. With a `pause`, the price is the last good one and must not be dealt at. */
export function feedPriceOf(
  { office, now }: View,
  asset: string,
): { price: Decimal; pause: Pause | null } | undefined {
  const row = office.market.get(asset);
  return row?.source ? { price: row.price, pause: pauseOf(row, now) } : undefined;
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

/**
 * A stored direction as it stands now. One that follows the market takes its rate, age and pause from its two
 * assets whenever it is read, so that a new price writes one row however many directions follow it.
 */
export function atMarket(office: Office, row: DirectionRow): DirectionRow {
  if (!office.currencies.has(row.from) || !office.currencies.has(row.to)) return row;
  const listed = atList(office, row);
  if (listed || !row.followsMarket) return listed ?? row;
  const [to, from] = pricesBehind(office, row);
  const [a, b] = [from?.freshUntil ?? null, to?.freshUntil ?? null];
  const [c, d] = [from?.fetchedAt ?? null, to?.fetchedAt ?? null];
  return {
    ...row,
    baseIn: to?.price ?? '1',
    baseOut: from?.price ?? '1',
    freshUntil: !a || (b && b < a) ? b : a,
    fetchedAt: !c || (d && d > c) ? d : c,
    pause: from?.pause ?? to?.pause ?? null,
  };
}
