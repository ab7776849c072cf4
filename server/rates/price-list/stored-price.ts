import { spelled } from '#shared/rates/price-list';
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
