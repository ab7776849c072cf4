import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';
import type { Rate } from '#shared/rates/pricing';
import type { Currency } from '#shared/rates/schemas';
import { locale } from './language';

/** As much of a currency as it takes to write a sum of it. */
export type Denomination = Pick<Currency, 'asset' | 'kind'>;

const ALL_DECIMALS = { maximumFractionDigits: 20 };

// Making a format costs far more than using one.
const formats = new Map<string, Intl.NumberFormat>();

/** `Intl` reads a decimal string exactly, so no float is involved. */
function format(value: Decimal | number, options: Intl.NumberFormatOptions): string {
  const key = locale() + JSON.stringify(options);
  const known = formats.get(key) ?? new Intl.NumberFormat(locale(), options);
  formats.set(key, known);
  return known.format(value as Intl.StringNumericLiteral);
}

/** A count or a bare amount, grouped and never rounded. */
export function formatNumber(value: Decimal | number): string {
  return format(value, ALL_DECIMALS);
}

export function formatPercent(percent: Decimal): string {
  return format(percent, { ...ALL_DECIMALS, style: 'unit', unit: 'percent' });
}

/** "91 082,50 ₽", "500 $", "0,015 BTC"; never rounded. `signed` puts a plus before a gain. */
export function formatMoney(amount: Decimal, { asset, kind }: Denomination, signed = false): string {
  const options = { ...ALL_DECIMALS, signDisplay: signed ? 'exceptZero' : 'negative' } as const;
  if (kind === 'crypto' || !/^[A-Z]{3}$/.test(asset)) return `${format(amount, options)}\u00a0${asset}`;
  return format(amount, {
    ...options,
    style: 'currency',
    currency: asset,
    currencyDisplay: 'narrowSymbol',
    trailingZeroDisplay: 'stripIfInteger',
  });
}

/** What one unit costs, rounded: enough to compare rates, not to work out a sum. */
export function formatPrice(price: Decimal): string {
  if (new Big(price).lt(1)) return format(price, { maximumSignificantDigits: 5 });
  return format(price, {
    minimumFractionDigits: 2,
    maximumFractionDigits: new Big(price).lt(1000) ? 4 : 2,
    trailingZeroDisplay: 'stripIfInteger',
  });
}

/** What a unit of the dearer currency costs in the cheaper, whichever way the exchange goes. */
export function unitPriceOf(rate: Rate): Decimal {
  const [dear, cheap] = new Big(rate.out).gte(rate.in) ? [rate.in, rate.out] : [rate.out, rate.in];
  return new Big(cheap).div(dear).toFixed();
}

/** "1 USDT = 91,1125 RUB", with the dearer currency first whichever way the exchange goes. */
export function formatRate(rate: Rate, from: Pick<Currency, 'asset'>, to: Pick<Currency, 'asset'>): string {
  const [one, other] = new Big(rate.out).gte(rate.in) ? [from, to] : [to, from];
  return `1\u00a0${one.asset} = ${formatPrice(unitPriceOf(rate))}\u00a0${other.asset}`;
}
