import type { Decimal } from '#shared/money/amount';
import type { Pause } from '#shared/rates/direction-calls';
import { ratioOf } from '#shared/rates/market';
import type { MarketPriceRow, Office } from '../../office/office';
import type { Market } from '../feeds/market';

export const NO_READING = { fetchedAt: null, freshUntil: null, pause: null, heldPrice: null };

/** Its last good price stays, for the books and as the measure for the next one. */
export function paused(row: MarketPriceRow, pause: Pause, heldPrice: Decimal | null = null): MarketPriceRow {
  return { ...row, ...NO_READING, pause, heldPrice };
}

/** The row at what its source says now, before any guard. */
export function atFeedPrice({ settings }: Office, feeds: Market, row: MarketPriceRow): MarketPriceRow {
  if (!row.source) return row;
  const reading = feeds.readAssets(row.asset, settings.baseCurrency, row.source);
  if ('fault' in reading) return paused(row, reading.fault);
  const { rate, ...age } = reading;
  const price = ratioOf(rate.out, rate.in);
  return price === '0' ? paused(row, 'zero') : { ...row, ...NO_READING, ...age, price };
}
