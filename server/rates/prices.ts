import type { Selectable } from 'kysely';
import { toDecimal, type Decimal } from '#shared/money/amount';
import {
  breachOf,
  honours,
  nearestValid,
  offeredRate,
  quote,
  type Quote,
  type Rate,
  type Side,
  type Terms,
} from '#shared/rates/pricing';
import type { Direction, Pair, QuoteReply } from '#shared/rates/schemas';
import { currencyOf, amountText, steppedAmountIn } from '../catalogue/currencies';
import type { Time } from '../clock';
import type { Tables } from '../db/tables';
import type { CurrencyRow, Office } from '../office/office';
import type { View } from '../office/transact';
import { conflict, invalid, type Refusal } from '../refusal';
import { atMarket } from './market/prices';
import { pauseOf } from './pauses';

export type DirectionRow = Selectable<Tables['directions']>;

/** A direction's terms for one customer, with what they were worked out from. */
export interface Price extends Terms {
  from: CurrencyRow;
  to: CurrencyRow;
  direction: DirectionRow;
  /** The share of the margin that the customer is let off, in percent. */
  relief: Decimal;
}

export const NO_RELIEF: Decimal = '0';
export const CLOSED_DIRECTION = {
  ru: 'Это направление сейчас закрыто',
  en: 'This direction is not open now',
};

/** Whether customers can deal in it. */
export function isOpen(direction: DirectionRow, now: Time): boolean {
  return direction.enabled && pauseOf(direction, now) === null;
}

export function baseRateOf({ baseIn, baseOut }: DirectionRow): Rate {
  return { in: baseIn, out: baseOut };
}

export function priceOf(office: Office, direction: DirectionRow, relief: Decimal): Price {
  const { margin, fee, min, max } = direction;
  return {
    from: currencyOf(office, direction.from),
    to: currencyOf(office, direction.to),
    rate: offeredRate(baseRateOf(direction), margin, relief),
    fee,
    min,
    max,
    direction,
    relief,
  };
}

export async function findDirection(
  { db, office }: Pick<View, 'db' | 'office'>,
  { from, to }: Pair,
): Promise<DirectionRow | undefined> {
  const row = await db
    .selectFrom('directions')
    .selectAll()
    .where('from', '=', from)
    .where('to', '=', to)
    .limit(1)
    .executeTakeFirst();
  return row && atMarket(office, row);
}

/** Undefined when the direction is closed or does not exist. */
export async function findPrice(view: View, pair: Pair, relief: Decimal): Promise<Price | undefined> {
  const direction = await findDirection(view, pair);
  return direction && isOpen(direction, view.now) ? priceOf(view.office, direction, relief) : undefined;
}

/** The price of the pair that a request's body names. */
export async function priceAsked(view: View, pair: Pair, relief: Decimal): Promise<Price> {
  const price = await findPrice(view, pair, relief);
  if (!price) throw invalid(view.office.currencies.has(pair.from) ? 'to' : 'from', CLOSED_DIRECTION);
  return price;
}

export function presentPrice({ from, to, rate, fee, min, max }: Price): Direction {
  return {
    from: from.code,
    to: to.code,
    ...rate,
    fee: toDecimal(fee, to.scale),
    min: toDecimal(min, from.scale),
    max: toDecimal(max, from.scale),
  };
}

export function presentQuote({ from, to, rate, fee }: Price, { give, get }: Quote): QuoteReply {
  return {
    give: toDecimal(give, from.scale),
    get: toDecimal(get, to.scale),
    fee: toDecimal(fee, to.scale),
    ...rate,
  };
}

export function checkLimits(price: Price, figures: Quote, typed: Side): void {
  const breach = breachOf(price, figures);
  if (!breach) return;
  const nearest = nearestValid(price, figures);
  const bound = amountText(nearest?.give ?? (breach === 'below_min' ? price.min : price.max), price.from);
  const message =
    breach === 'below_min'
      ? { ru: `Отдать можно не меньше ${bound}`, en: `The least that you can give is ${bound}` }
      : { ru: `Отдать можно не больше ${bound}`, en: `The most that you can give is ${bound}` };
  throw invalid(typed, message, { nearest: nearest && presentQuote(price, nearest) });
}

export function rateChanged(fresh: Partial<QuoteReply>): Refusal {
  return conflict(
    'rate_changed',
    { ru: 'Курс изменился. Проверьте новые суммы.', en: 'The rate has changed. Check the new figures.' },
    { quote: fresh },
  );
}

/** The figures that a customer saw, if the office still stands by them. Claims and desk deals share this rule. */
export function agreedFigures(price: Price, seen: Record<Side, Decimal>): Quote {
  const figures = {
    give: steppedAmountIn(price.from, 'give', seen.give),
    get: steppedAmountIn(price.to, 'get', seen.get),
  };
  checkLimits(price, figures, 'give');
  if (!honours(price, figures)) throw rateChanged(presentQuote(price, quote(price, 'give', figures.give)));
  return figures;
}
