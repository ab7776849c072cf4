import type { Selectable } from 'kysely';
import { toDecimal, type Decimal } from '#shared/money/amount';
import {
  breachOf,
  honours,
  nearestValid,
  quote,
  tierReached,
  type RateTier,
  type Quote,
  type Rate,
  type Side,
  type Terms,
} from '#shared/rates/pricing';
import type { Direction, Pair, QuoteReply } from '#shared/rates/schemas';
import { defaultBranch, onlyBranch } from '../catalogue/branches';
import { currencyOf, amountText, steppedAmountIn } from '../catalogue/currencies';
import type { Time } from '../clock';
import type { Tables } from '../db/tables';
import type { CurrencyRow, Office } from '../office/office';
import type { View } from '../office/transact';
import { conflict, invalid, type Refusal } from '../refusal';
import { atMarket, marketShareOf } from './market/prices';
import { marginOffer, type TieredOffer } from './offers';
import { pauseOf } from './pauses';
import { listedOffer, ownBranches } from './price-list/listed';

export type DirectionRow = Selectable<Tables['directions']>;

/** A direction's terms for one customer, with what they were worked out from. */
export interface Price extends Omit<Terms, 'tiers'>, TieredOffer {
  from: CurrencyRow;
  to: CurrencyRow;
  direction: DirectionRow;
  /** The share of the margin that the customer is let off, in percent. */
  relief: Decimal;
  /** Whose prices these are. Null for those of the main list. */
  branchId: number | null;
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

/** An office with one branch deals at that branch's prices, whether or not it is named. */
export function priceOf(
  office: Office,
  direction: DirectionRow,
  relief: Decimal,
  branch?: number | null,
): Price {
  const { fee, min, max } = direction;
  const [from, to] = [currencyOf(office, direction.from), currencyOf(office, direction.to)];
  const branchId = branch ?? onlyBranch(office)?.id ?? null;
  const offer = listedOffer(office, direction, relief, branchId) ?? marginOffer(direction, from, relief);
  return { ...offer, from, to, fee, min, max, direction, relief, branchId };
}

/** The direction's prices wherever they differ: the usual ones first, then those of each branch that has its own. */
export function pricesOf(office: Office, direction: DirectionRow, relief: Decimal): [Price, ...Price[]] {
  const own = ownBranches(office, direction);
  return [priceOf(office, direction, relief), ...own.map((id) => priceOf(office, direction, relief, id))];
}

/** The price with no tiers left to choose from: that of the tier which these figures reach. */
export function priceAt(price: Price, figures: Quote): Price {
  const { rate, base, margin, posted } = tierReached(price, figures) ?? price;
  return { ...price, rate, base, margin, posted, tiers: [] };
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

/** A pair, and the branch where its cash changes hands. */
type Wanted = Pair & { branchId?: number | null };

/** Undefined when the direction is closed or does not exist. */
export async function findPrice(view: View, pair: Wanted, relief: Decimal): Promise<Price | undefined> {
  const direction = await findDirection(view, pair);
  const isArchived = [pair.from, pair.to].some((code) => view.office.currencies.get(code)?.archived);
  return direction && !isArchived && isOpen(direction, view.now)
    ? priceOf(view.office, direction, relief, pair.branchId)
    : undefined;
}

/** The price of the pair that a request's body names. */
export async function priceAsked(view: View, pair: Wanted, relief: Decimal): Promise<Price> {
  const branchId = pair.branchId ?? (onlyBranch(view.office) ?? defaultBranch(view.office))?.id;
  const price = await findPrice(view, { ...pair, branchId }, relief);
  if (!price) throw invalid(view.office.currencies.has(pair.from) ? 'to' : 'from', CLOSED_DIRECTION);
  return price;
}

export function presentTier(
  price: Price,
  { side, from, rate }: RateTier,
): NonNullable<Direction['tiers']>[number] {
  return { side, from: toDecimal(from, (side === 'give' ? price.from : price.to).scale), ...rate };
}

function presentRates(price: Price): Pick<Direction, 'in' | 'out' | 'posted' | 'tiers'> {
  const { rate, posted, tiers } = price;
  return {
    ...rate,
    ...(posted && { posted }),
    ...(tiers.length > 0 && { tiers: tiers.map((tier) => presentTier(price, tier)) }),
  };
}

/** The direction as a customer with this relief sees it. */
export function presentOffer(office: Office, direction: DirectionRow, relief: Decimal): Direction {
  const [price, ...own] = pricesOf(office, direction, relief);
  const { from, to, fee, min, max } = price;
  const marketShare = marketShareOf(office, direction, relief);
  const branches = own.map((each) => ({ branchId: Number(each.branchId), ...presentRates(each) }));
  return {
    from: from.code,
    to: to.code,
    ...presentRates(price),
    fee: toDecimal(fee, to.scale),
    min: toDecimal(min, from.scale),
    max: toDecimal(max, from.scale),
    ...(marketShare && { marketShare }),
    ...(branches.length > 0 && { branches }),
  };
}

export function presentQuote(price: Price, figures: Quote): QuoteReply {
  const { from, to, rate, posted, fee } = priceAt(price, figures);
  return {
    give: toDecimal(figures.give, from.scale),
    get: toDecimal(figures.get, to.scale),
    fee: toDecimal(fee, to.scale),
    ...rate,
    ...(posted && { posted }),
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
