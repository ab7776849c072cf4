import Big from 'big.js';
import { MAX_AMOUNT, toDecimal, type Decimal } from '#shared/money/amount';
import type { Rate } from '#shared/rates/pricing';
import type { Pair } from '#shared/rates/schemas';
import { currencyOf } from '../../catalogue/currencies';
import type { CurrencyRow, Office } from '../../office/office';
import type { Figure, Offer } from './offers';

const RATE_DECIMALS = 18;
const otherSpellings: Record<string, string> = { RUR: 'RUB', РУБ: 'RUB', 'РУБ.': 'RUB' };

/** An offer as a direction can hold it: one rate, one fee, and limits in the from-currency. */
export interface Terms extends Pair, Rate {
  row: number;
  city: string;
  fee: Decimal;
  min: Decimal | undefined;
  max: Decimal | undefined;
  /** What the reserve would pay for. It stands in for a maximum that a new direction is not given. */
  covered: Decimal | undefined;
}

function share(fees: readonly Figure[]): Big {
  return fees
    .filter(({ unit }) => unit === '%')
    .reduce((left, { value }) => left.minus(value.times('0.01')), new Big(1));
}

function roundedIn({ scale }: CurrencyRow, amount: Big, mode: Big.RoundingMode): Decimal {
  const most = toDecimal(MAX_AMOUNT, scale);
  return (amount.gt(most) ? new Big(most) : amount).round(scale, mode).toFixed();
}

/** Undefined if the customer would get nothing. Every rounding is in the office's favour. */
export function termsOf(office: Office, offer: Offer): Terms | undefined {
  const [from, to] = [currencyOf(office, offer.from), currencyOf(office, offer.to)];
  const given = offer.in.round(RATE_DECIMALS, Big.roundUp);
  const [fromShare, toShare] = [share(offer.fromFees), share(offer.toFees)];
  const out = offer.out.times(fromShare).times(toShare).round(RATE_DECIMALS, Big.roundDown);
  if (fromShare.lte(0) || out.lte(0)) return undefined;

  /** `usual` is the currency that the format means. An engine may name the other one, or a third. */
  function counted({ value, unit = '' }: Figure, usual: CurrencyRow, wanted: CurrencyRow): Big {
    const name = otherSpellings[unit] ?? unit;
    const side = [usual, from, to].find(({ code, asset }) => name === code || name === asset);
    const third = !side && !usual.code.includes(name) && office.market.get(name);
    if (third) return value.times(third.price).div(wanted.bookRate);
    if ((side ?? usual) === wanted) return value;
    return wanted === to ? value.times(offer.out).div(given) : value.times(given).div(offer.out);
  }

  const fixed = (fees: Figure[], usual: CurrencyRow): Big =>
    fees
      .filter(({ unit }) => unit !== '%')
      .reduce((total, fee) => total.plus(counted(fee, usual, to)), new Big(0));
  // A maximum of 0 is how engines say that there is none.
  const most = (figure: Figure | undefined, usual: CurrencyRow): Decimal | undefined => {
    const amount = figure && roundedIn(from, counted(figure, usual, from), Big.roundDown);
    return amount === '0' ? undefined : amount;
  };
  return {
    row: offer.row,
    from: from.code,
    to: to.code,
    city: offer.city,
    in: given.toFixed(),
    out: out.toFixed(),
    fee: roundedIn(to, fixed(offer.fromFees, from).plus(fixed(offer.toFees, to)), Big.roundUp),
    min: offer.min && roundedIn(from, counted(offer.min, from, from), Big.roundUp),
    max: most(offer.max, from),
    covered: most(offer.reserve && { value: offer.reserve, unit: undefined }, to),
  };
}
