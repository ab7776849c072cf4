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

/** All that prices one direction for one customer. Amounts are minor units. */
export interface Terms {
  from: Unit;
  to: Unit;
  rate: Rate;
  fee: bigint;
  min: bigint;
  max: bigint;
}

export interface Quote {
  give: bigint;
  get: bigint;
}

export type Side = keyof Quote;

/** A claim may ask for this share of its value or more; less is a stale or mistyped figure. */
const LEAST_SHARE_OF_VALUE: Fraction = { top: 995n, over: 1000n };

export function termsOf(direction: Direction, from: Currency, to: Currency): Terms {
  return {
    from: unitOf(from),
    to: unitOf(to),
    rate: { in: direction.in, out: direction.out },
    fee: toMinor(direction.fee, to.scale),
    min: toMinor(direction.min, from.scale),
    max: toMinor(direction.max, from.scale),
  };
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

/** What `give` is worth after the fee, unrounded. */
export function valueOf(terms: Terms, give: bigint): Fraction {
  return plus(times(whole(give), minorRate(terms)), whole(-terms.fee));
}

function getFor(terms: Terms, give: bigint): bigint {
  const get = roundDown(valueOf(terms, give), terms.to.step);
  return get > 0n ? get : 0n;
}

function giveFor(terms: Terms, get: bigint): bigint {
  return roundUp(dividedBy(whole(get + terms.fee), minorRate(terms)), terms.from.step);
}

/**
 * Works out both sides from the typed one. Where the other side comes in coarse steps, such as
 * banknotes, the typed side is worked out again so that the customer does not lose the remainder.
 */
export function quote(terms: Terms, side: Side, typed: bigint): Quote {
  if (side === 'give') {
    const give = roundDown(whole(typed), terms.from.step);
    const get = getFor(terms, give);
    return { give: terms.to.step > 1n && get > 0n ? giveFor(terms, get) : give, get };
  }
  const get = roundUp(whole(typed), terms.to.step);
  const give = giveFor(terms, get);
  return { give, get: terms.from.step > 1n ? getFor(terms, give) : get };
}

/** Whether the office books exactly these figures at these terms. */
export function honours(terms: Terms, { give, get }: Quote): boolean {
  const matches = (other: Quote): boolean => other.give === give && other.get === get;
  if (matches(quote(terms, 'give', give)) || matches(quote(terms, 'get', get))) return true;
  const value = valueOf(terms, give);
  return atMost(whole(get), value) && atMost(times(value, LEAST_SHARE_OF_VALUE), whole(get));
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
