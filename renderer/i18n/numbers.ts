import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';
import type { Currency } from '#shared/rates/schemas';
import { spellPrice, type SpelledRate, type Spelling } from '#shared/rates/spelling';
import { locale } from './language';

/** As much of a currency as it takes to write a sum of it. */
export type Denomination = Pick<Currency, 'asset' | 'kind'>;

const ALL_DECIMALS = { maximumFractionDigits: 20 };

/** Each of these has a sign to itself. Any other is written with its code: ¥ is both the yen and the yuan. */
const WITH_OWN_SIGN = new Set('RUB USD EUR GBP KZT UAH TRY GEL AMD AZN THB INR ILS VND'.split(' '));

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
    currencyDisplay: WITH_OWN_SIGN.has(asset) ? 'narrowSymbol' : 'code',
    trailingZeroDisplay: 'stripIfInteger',
  });
}

/** A market price or a chart's, rounded. A price that is dealt at goes through `formatRate`. */
export function formatPrice(price: Decimal): string {
  if (new Big(price).lt(1)) return format(price, { maximumSignificantDigits: 5 });
  return format(price, {
    minimumFractionDigits: 2,
    maximumFractionDigits: new Big(price).lt(1000) ? 4 : 2,
    trailingZeroDisplay: 'stripIfInteger',
  });
}

/** A number with just the decimals that it is written with, so that "91.50" keeps its zero. */
export function formatDigits(value: Decimal): string {
  const digits = value.split('.')[1]?.length ?? 0;
  return format(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** What a price is for: "USD", or "100 KZT". */
export function formatUnits({ per, asset }: Pick<Spelling, 'per' | 'asset'>): string {
  return per === '1' ? asset : `${formatNumber(per)}\u00a0${asset}`;
}

/** "1 USDT = 91,1125 RUB" or "100 KZT = 17,44 RUB", the same whichever way the exchange goes. */
export function formatRate(
  rate: SpelledRate,
  from: Pick<Currency, 'asset'>,
  to: Pick<Currency, 'asset'>,
  base?: string,
): string {
  const { per, asset, price, quote } = spellPrice(rate, from.asset, to.asset, base);
  return `${formatNumber(per)}\u00a0${asset} = ${formatDigits(price)}\u00a0${quote}`;
}
