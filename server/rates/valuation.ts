import { BASE_SCALE, MAX_AMOUNT, type Decimal } from '#shared/money/amount';
import { plus, roundDown, times, whole, type Fraction } from '#shared/money/fraction';
import { minorRate, type Quote, type Rate } from '#shared/rates/pricing';
import type { CurrencyRow } from '../office/office';
import { invalid } from '../refusal';
import { priceAt, type Price } from './prices';

const BASE = { scale: BASE_SCALE, step: 1n };

export const TOO_LARGE_TO_BOOK = {
  ru: 'Сумма слишком велика для учёта',
  en: 'This sum is too large for the books',
};

/** What an exchange means to the office, in the base currency at market prices. */
export interface Valuation {
  /** Of what the customer gives. Tiers and thresholds count this. */
  baseValue: bigint;
  /** The margin left after discounts. Rewards are a share of this. */
  marginValue: bigint;
  /** What came in less what went out. It can be negative. */
  earnings: bigint;
}

/** What every claim and deal stores of its price. */
export interface PriceRecord extends Valuation, Quote {
  from: string;
  to: string;
  fee: bigint;
  rateIn: Decimal;
  rateOut: Decimal;
  /** Set if the rate is a price in the list's unit. With it, a reprint reads as the board did that day. */
  postedDecimals: number | null;
  baseIn: Decimal;
  baseOut: Decimal;
  margin: Decimal;
  relief: Decimal;
}

/** Hundredths of the base currency for one minor unit of `currency`. */
export function minorBookRate(currency: CurrencyRow): Fraction {
  return minorRate({ from: currency, to: BASE, rate: { in: '1', out: currency.bookRate } });
}

export function bookValue(currency: CurrencyRow, amount: Fraction): bigint {
  return roundDown(times(amount, minorBookRate(currency)));
}

export function valuationOf(
  from: CurrencyRow,
  to: CurrencyRow,
  base: Rate,
  offered: Rate,
  { give, get }: Quote,
): Valuation {
  const atBase = times(whole(give), minorRate({ from, to, rate: base }));
  const atOffered = times(whole(-give), minorRate({ from, to, rate: offered }));
  const baseValue = bookValue(from, whole(give));
  const margin = bookValue(to, plus(atBase, atOffered));
  const paid = bookValue(to, whole(get));
  if ([baseValue, margin, paid].some((value) => value > MAX_AMOUNT)) {
    throw invalid('give', TOO_LARGE_TO_BOOK);
  }
  return { baseValue, marginValue: margin > 0n ? margin : 0n, earnings: baseValue - paid };
}

export function priceRecordOf(price: Price, figures: Quote): PriceRecord {
  const { from, to, rate, base, margin, fee, relief, posted } = priceAt(price, figures);
  // A special or a paper deal's rate may be given for any number of units.
  const inListUnit = posted?.per === (posted?.side === 'buy' ? rate.in : rate.out);
  return {
    ...figures,
    ...valuationOf(from, to, base, rate, figures),
    from: from.code,
    to: to.code,
    fee,
    rateIn: rate.in,
    rateOut: rate.out,
    postedDecimals: posted && inListUnit ? posted.decimals : null,
    baseIn: base.in,
    baseOut: base.out,
    margin,
    relief,
  };
}
