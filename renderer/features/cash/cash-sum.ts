import { toDecimal, toMinor, trimmed, type Decimal } from '#shared/money/amount';
import { breachOf, nearestValid, quote, rateOf, termsOf, type Quote, type Side } from '#shared/rates/pricing';
import type { Branch, Currency, Direction, Pair, QuoteReply } from '#shared/rates/schemas';
import type { CatalogueStore } from '../../stores/catalogue-store';
import { stockAt } from '../catalogue/stock';
import { describeNextTier } from '../rates/next-tier';
import { t } from './texts';

/** A price that was pressed in a branch's table. */
export interface Booking {
  branch: Branch;
  from: Currency;
  to: Currency;
  /** The side of the currency being bought or sold, in which the amount is typed. */
  side: Side;
}

export interface CashSum {
  /** Both sums are zero until an amount is typed. */
  exchange: Pair & QuoteReply;
  nextTier?: string;
  /** Why it cannot be booked, with the nearest sum that can. */
  obstacle?: string;
}

export function typedCurrency({ from, to, side }: Omit<Booking, 'branch'>): Currency {
  return side === 'give' ? from : to;
}

/** What a typed amount comes to at the branch's price. */
export function cashSum(
  catalogue: CatalogueStore,
  booking: Booking,
  direction: Direction,
  amount: Decimal,
): CashSum {
  const { branch, from, to, side } = booking;
  const { code, scale } = typedCurrency(booking);
  const terms = termsOf(direction, from, to);
  const figures = amount ? quote(terms, side, toMinor(amount, scale)) : undefined;
  const nextTier = describeNextTier(catalogue, direction, terms, figures);
  if (!figures) return { exchange: { ...direction, give: '0', get: '0' }, nextTier };

  const sumOn = (which: Side, sums: Quote): Decimal =>
    trimmed(toDecimal(sums[which], (which === 'give' ? from : to).scale));
  const exchange = {
    ...direction,
    ...rateOf(terms, figures),
    give: sumOn('give', figures),
    get: sumOn('get', figures),
  };
  const available = catalogue.reserves.has(to.code)
    ? toMinor(stockAt(catalogue, to.code, branch.id), to.scale)
    : undefined;
  const breach = breachOf(terms, figures, available);
  if (!breach) return { exchange, nextTier };
  const nearest = nearestValid(terms, figures, available);
  const advice = nearest ? t.nearest(catalogue.money(sumOn(side, nearest), code)) : '';
  return { exchange, nextTier, obstacle: `${t.breach[breach]} ${advice}` };
}
