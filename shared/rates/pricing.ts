import Big from 'big.js';
import { toMinor, unitOf, type Decimal, type Unit } from '../money/amount';
import {
  atMost,
  dividedBy,
  fractionOf,
  plus,
  roundDown,
  roundUp,
  times,
  whole,
  type Fraction,
} from '../money/fraction';
import type { Currency, Direction } from './schemas';

/** `in` of the from-currency buys `out` of the to-currency. */
export interface Rate {
  in: Decimal;
  out: Decimal;
}

/** A better rate, once the amount on `side` reaches `from` minor units. */
export interface RateTier {
  side: Side;
  from: bigint;
  rate: Rate;
}

/** All that prices one direction for one customer. Amounts are minor units. */
export interface Terms {
  from: Unit;
  to: Unit;
  rate: Rate;
  fee: bigint;
  min: bigint;
  max: bigint;
  /** From the smallest amount up, each no worse for the customer than the one before. */
  tiers?: readonly RateTier[];
}

export interface Quote {
  give: bigint;
  get: bigint;
}

export type Side = keyof Quote;

/** A claim may ask for this share of its value or more; less is a stale or mistyped figure. */
const LEAST_SHARE_OF_VALUE: Fraction = { top: 995n, over: 1000n };

/** The direction at the prices that hold in a branch. */
export function inBranch(direction: Direction, branchId: number | null | undefined): Direction {
  const own = direction.branches?.find((branch) => branch.branchId === branchId);
  return own ? { ...direction, in: own.in, out: own.out, posted: own.posted, tiers: own.tiers } : direction;
}

export function termsOf(direction: Direction, from: Currency, to: Currency): Terms {
  return {
    from: unitOf(from),
    to: unitOf(to),
    rate: { in: direction.in, out: direction.out },
    fee: toMinor(direction.fee, to.scale),
    min: toMinor(direction.min, from.scale),
    max: toMinor(direction.max, from.scale),
    tiers: direction.tiers?.map((tier) => ({
      side: tier.side,
      from: toMinor(tier.from, (tier.side === 'give' ? from : to).scale),
      rate: { in: tier.in, out: tier.out },
    })),
  };
}

export function sameRate(a: Rate, b: Rate): boolean {
  return new Big(a.out).times(b.in).eq(new Big(b.out).times(a.in));
}

/** The rate offered to a customer. Margin and relief are percentages; relief past 100 adds nothing. */
export function offeredRate(base: Rate, margin: Decimal, relief: Decimal): Rate {
  const kept = new Big(relief).gte(100) ? new Big(0) : new Big(100).minus(relief).times('0.01');
  const share = new Big(1).minus(kept.times(margin).times('0.01'));
  return { in: base.in, out: share.times(base.out).toFixed() };
}

/** Minor units of the to-currency for one minor unit of the from-currency. */
export function minorRate({ from, to, rate }: Pick<Terms, 'from' | 'to' | 'rate'>): Fraction {
  const scales = { top: 10n ** BigInt(to.scale), over: 10n ** BigInt(from.scale) };
  return times(dividedBy(fractionOf(rate.out), fractionOf(rate.in)), scales);
}

function valueAt(terms: Terms, rate: Rate, give: bigint): Fraction {
  return plus(times(whole(give), minorRate({ ...terms, rate })), whole(-terms.fee));
}

function costAt(terms: Terms, rate: Rate, get: bigint): bigint {
  return roundUp(dividedBy(whole(get + terms.fee), minorRate({ ...terms, rate })), terms.from.step);
}

/** The least `give` that reaches a tier. */
function edgeOf(terms: Terms, { side, from, rate }: RateTier): bigint {
  return side === 'give'
    ? roundUp(whole(from), terms.from.step)
    : costAt(terms, rate, roundUp(whole(from), terms.to.step));
}

/** The last of the tiers that these figures reach. */
export function tierReached<Tier extends RateTier>(
  { tiers }: { tiers?: readonly Tier[] },
  figures: Quote,
): Tier | undefined {
  return tiers?.findLast(({ side, from }) => figures[side] >= from);
}

/** The rate that these figures are dealt at. */
export function rateOf(terms: Terms, figures: Quote): Rate {
  return (tierReached(terms, figures) ?? terms).rate;
}

/** The best rate that `give` reaches. */
export function rateFor(terms: Terms, give: bigint): Rate {
  return (terms.tiers?.findLast((tier) => give >= edgeOf(terms, tier)) ?? terms).rate;
}

/** What `give` is worth after the fee, unrounded. */
export function valueOf(terms: Terms, give: bigint): Fraction {
  return valueAt(terms, rateFor(terms, give), give);
}

function getFor(terms: Terms, give: bigint): bigint {
  const get = roundDown(valueOf(terms, give), terms.to.step);
  return get > 0n ? get : 0n;
}

/** The least `give` whose value covers `get`, at whichever tier. */
function giveFor(terms: Terms, get: bigint): bigint {
  let least = costAt(terms, terms.rate, get);
  for (const tier of terms.tiers ?? []) {
    const [cost, edge] = [costAt(terms, tier.rate, get), edgeOf(terms, tier)];
    if (cost < least && edge < least) least = cost > edge ? cost : edge;
  }
  return least;
}

function quoteForGet(terms: Terms, get: bigint): Quote {
  // Where tiers count what is got, 999 stay 999 at their own price, even if 1,000 would cost less.
  const countsGet = terms.tiers?.[0]?.side === 'get';
  const give = countsGet ? costAt(terms, rateOf(terms, { give: 0n, get }), get) : giveFor(terms, get);
  const rate = rateOf(terms, { give, get });
  const raisedToEdge = give > costAt(terms, rate, get);
  if (terms.from.step === 1n && !raisedToEdge) return { give, get };
  const again = { give, get: roundDown(valueAt(terms, rate, give), terms.to.step) };
  return rateOf(terms, again) === rate ? again : { give, get: getFor(terms, give) };
}

/**
 * Works out both sides from the typed one. Where the other side comes in coarse steps, such as banknotes, or
 * stands on a tier's edge, the typed side is worked out again so that the customer does not lose the remainder.
 */
export function quote(terms: Terms, side: Side, typed: bigint): Quote {
  if (side === 'get') return quoteForGet(terms, roundUp(whole(typed), terms.to.step));
  const give = roundDown(whole(typed), terms.from.step);
  const get = getFor(terms, give);
  return { give: terms.to.step > 1n && get > 0n ? giveFor(terms, get) : give, get };
}

/** Whether the office books exactly these figures at these terms. */
export function honours(terms: Terms, figures: Quote): boolean {
  const { give, get } = figures;
  const matches = (other: Quote): boolean => other.give === give && other.get === get;
  if (matches(quote(terms, 'give', give)) || matches(quote(terms, 'get', get))) return true;
  const value = valueAt(terms, rateOf(terms, figures), give);
  return atMost(whole(get), value) && atMost(times(value, LEAST_SHARE_OF_VALUE), whole(get));
}

export interface NextTier extends RateTier {
  /** How much the figures lack on the tier's side. */
  more: bigint;
}

/** The next tier that improves on the rate of these figures and lies within the limits. */
export function nextTier(terms: Terms, figures: Quote): NextTier | null {
  const now = minorRate({ ...terms, rate: rateOf(terms, figures) });
  const next = terms.tiers?.find((tier) => !atMost(minorRate({ ...terms, rate: tier.rate }), now));
  if (!next || edgeOf(terms, next) > terms.max) return null;
  const { side, rate } = next;
  const from = roundUp(whole(next.from), (side === 'give' ? terms.from : terms.to).step);
  return { side, from, rate, more: from - figures[side] };
}

export type Breach = 'below_min' | 'above_max' | 'above_reserve';

export function breachOf(terms: Terms, { give, get }: Quote, available?: bigint): Breach | null {
  if (give < terms.min || get <= 0n) return 'below_min';
  if (give > terms.max) return 'above_max';
  return available !== undefined && get > available ? 'above_reserve' : null;
}

function smallestQuote(terms: Terms): Quote {
  const atMin = quote(terms, 'give', roundUp(whole(terms.min), terms.from.step));
  if (!breachOf(terms, atMin)) return atMin;
  return quote(terms, 'give', giveFor(terms, atMin.get + terms.to.step));
}

function largestQuote(terms: Terms, available?: bigint): Quote {
  const atMax = quote(terms, 'give', terms.max);
  if (available === undefined || atMax.get <= available) return atMax;
  const firstUncovered = roundDown(whole(available), terms.to.step) + terms.to.step;
  return quote(terms, 'give', giveFor(terms, firstUncovered) - terms.from.step);
}

/** The closest quote inside the limits and the reserve, or null when there is none. */
export function nearestValid(terms: Terms, wanted: Quote, available?: bigint): Quote | null {
  const breach = breachOf(terms, wanted, available);
  if (!breach) return wanted;
  const nearest = breach === 'below_min' ? smallestQuote(terms) : largestQuote(terms, available);
  return breachOf(terms, nearest, available) ? null : nearest;
}
