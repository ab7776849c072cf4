import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';
import { priceIn, rateAt, relieved, spelled } from '#shared/rates/price-list';
import { offeredRate, type Rate } from '#shared/rates/pricing';
import type { Posted } from '#shared/rates/schemas';
import { currencyOf } from '../../catalogue/currencies';
import type { Office } from '../../office/office';
import type { PriceRecord } from '../valuation';

/** A claim's or a deal's rate as the price list spelled it then. */
export function postedIn(
  office: Office,
  record: Pick<PriceRecord, 'to' | 'rateIn' | 'rateOut' | 'postedDecimals'>,
): Posted | undefined {
  const { rateIn, rateOut, postedDecimals: decimals } = record;
  if (decimals === null) return undefined;
  return currencyOf(office, record.to).asset === office.settings.baseCurrency
    ? { side: 'buy', per: rateIn, decimals, price: spelled(rateOut, decimals) }
    : { side: 'sell', per: rateOut, decimals, price: spelled(rateIn, decimals) };
}

/** The rate that a claim would have been placed at with another relief. */
export function rateWithRelief(office: Office, record: PriceRecord, relief: Decimal): Rate {
  const base = { in: record.baseIn, out: record.baseOut };
  const posted = postedIn(office, record);
  if (!posted || record.margin === '0') return offeredRate(base, record.margin, relief);
  const market = new Big(priceIn(posted, base)).times(posted.per);
  const share = new Big(100).minus(record.margin).div(100);
  // The stored margin is cut short, so the price that it gives is rounded back to the list's decimals.
  const price = (posted.side === 'buy' ? market.times(share) : market.div(share)).toFixed(posted.decimals);
  return rateAt(posted, relieved({ ...posted, price }, market.toFixed(), relief));
}
