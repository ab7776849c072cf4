import Big from 'big.js';
import type { Localized } from '#shared/i18n/language';
import type { Tier } from '#shared/loyalty/settings';
import { toDecimal, trimmed, type Decimal } from '#shared/money/amount';
import {
  atMost,
  dividedBy,
  fractionOf,
  plus,
  roundUp,
  times,
  whole,
  type Fraction,
} from '#shared/money/fraction';
import type { Guard } from '#shared/rates/direction-calls';
import { valueOf, type Rate } from '#shared/rates/pricing';
import { pairKey, type Pair } from '#shared/rates/schemas';
import type { Tx, View } from '../db/transact';
import { fullestRelief } from '../loyalty/relief';
import type { Office } from '../office/office';
import { conflict, type Refusal } from '../refusal';
import { currencyOf } from './currencies';
import { byPair, movesOffer, opposite, readDirections, type Change } from './direction-store';
import { baseRateOf, isOpen, priceOf, type DirectionRow } from './prices';

const MAX_WARNINGS_NAMED = 20;

export interface Warning extends Pair {
  guard: Guard;
  /** How far the rate moves, or how much the round trip gains. */
  percent: Decimal;
  message: Localized;
}

/** What the office's books say, for a direction that has had no rate of its own yet. */
export function bookRateOf(office: Office, { from, to }: Pair): Rate {
  return { in: currencyOf(office, to).bookRate, out: currencyOf(office, from).bookRate };
}

function ratioOf(rate: Rate): Fraction {
  return dividedBy(fractionOf(rate.out), fractionOf(rate.in));
}

export function sameRate(a: Rate, b: Rate): boolean {
  return new Big(a.out).times(b.in).eq(new Big(b.out).times(a.in));
}

/** How far a ratio is from 1, in percent. */
function deviationOf(ratio: Fraction): Fraction {
  const { top, over } = times(plus(ratio, whole(-1n)), whole(100n));
  return { top: top < 0n ? -top : top, over };
}

function rounded(percent: Fraction): Decimal {
  return trimmed(toDecimal(roundUp(times(percent, whole(100n))), 2));
}

const withComma = (number: Decimal): string => number.replace('.', ',');

export function jumpWarning({ office }: View, { before, after }: Change): Warning | null {
  const { from, to } = after;
  const usual = before ? baseRateOf(before) : bookRateOf(office, after);
  const jump = deviationOf(dividedBy(ratioOf(baseRateOf(after)), ratioOf(usual)));
  const limit = office.settings.rateJumpPercent;
  if (atMost(jump, fractionOf(limit))) return null;
  const percent = rounded(jump);
  const message = {
    ru: `Курс ${from} → ${to} отличается от ${before ? 'прежнего' : 'учётного'} на ${withComma(percent)}%, а без подтверждения можно не больше ${withComma(limit)}%.`,
    en: `The rate of ${from} → ${to} is ${percent}% away from the ${before ? 'last one' : 'book rate'}; more than ${limit}% needs confirming.`,
  };
  return { guard: 'jump', from, to, percent, message };
}

/** Judges round trips against one state of all the directions. */
export class RoundTrips {
  private constructor(
    private readonly view: View,
    private readonly directions: ReadonlyMap<string, DirectionRow>,
    private readonly relief: Decimal,
  ) {}

  /** `directions` are as they will be once the change is made. */
  static async among(view: View, directions: ReadonlyMap<string, DirectionRow>): Promise<RoundTrips> {
    return new RoundTrips(view, directions, await fullestRelief(view));
  }

  /** A change that offers nothing new is not judged again: its round trip has been passed or confirmed. */
  warningFor(change: Change): Warning | null {
    const { before, after } = change;
    const { now } = this.view;
    const back = this.directions.get(pairKey(opposite(after)));
    if (!back || !isOpen(back, now) || !isOpen(after, now)) return null;
    const judged =
      before &&
      isOpen(before, now) &&
      !movesOffer(change) &&
      after.fee >= before.fee &&
      after.max <= before.max;
    if (judged) return null;

    const [there, home] = [this.bestYield(after), this.bestYield(back)];
    const trip = times(there, home);
    if (there.top <= 0n || atMost(trip, whole(1n))) return null;
    const { from, to } = after;
    const percent = rounded(deviationOf(trip));
    const message = {
      ru: `Обмен по кругу ${from} → ${to} → ${from} приносит клиенту до ${withComma(percent)}% — после комиссий, при наибольшей скидке (${withComma(this.relief)}% маржи).`,
      en: `The round trip ${from} → ${to} → ${from} gains a customer up to ${percent}%, after fees and at the fullest discount (${this.relief}% of the margin).`,
    };
    return { guard: 'round_trip', from, to, percent, message };
  }

  /** The round trips that gain money as they stand, each named from one end. */
  standing(): Warning[] {
    return [...this.directions.values()]
      .filter(({ from, to }) => from < to)
      .flatMap((after) => this.warningFor({ before: undefined, after }) ?? []);
  }

  /** What a minor unit brings in the largest deal, where the fee weighs least. Deals can be repeated to fit each other. */
  private bestYield(direction: DirectionRow): Fraction {
    const price = priceOf(this.view.office, direction, this.relief);
    return dividedBy(valueOf(price, price.max), whole(price.max));
  }
}

/** What both guards have against each of a manager's changes. `standing` must hold their opposites. */
export async function warningsFor(
  view: View,
  standing: ReadonlyMap<string, DirectionRow>,
  changes: readonly Change[],
): Promise<Warning[][]> {
  const directions = new Map(standing);
  for (const { after } of changes) directions.set(pairKey(after), after);
  const trips = await RoundTrips.among(view, directions);
  return changes.map((change) =>
    [jumpWarning(view, change), trips.warningFor(change)].filter((warning) => warning !== null),
  );
}

export function confirmRequired(warnings: readonly Warning[]): Refusal {
  const said = (language: keyof Localized): string =>
    warnings
      .slice(0, 2)
      .map(({ message }) => message[language])
      .join(' ');
  return conflict(
    'confirm_required',
    { ru: said('ru'), en: said('en') },
    {
      guards: warnings
        .slice(0, MAX_WARNINGS_NAMED)
        .map(({ guard, from, to, percent }) => ({ guard, from, to, percent })),
    },
  );
}

/**
 * Makes a change to the tiers or the promo codes, and refuses it unconfirmed if it lets a round trip gain
 * at standing rates. `tiers` are as they will be, since a transaction's settings are those of its start.
 */
export async function guardingRelief<T>(
  tx: Tx,
  { confirm, tiers = tx.office.settings.tiers }: { confirm?: 'true' | 'false'; tiers?: Tier[] },
  change: () => Promise<T>,
): Promise<T> {
  const before = await fullestRelief(tx);
  const result = await change();
  const changed = { ...tx, office: { ...tx.office, settings: { ...tx.office.settings, tiers } } };
  if (confirm === 'true' || new Big(await fullestRelief(changed)).lte(before)) return result;
  const warnings = (await RoundTrips.among(changed, byPair(await readDirections(tx.db)))).standing();
  if (warnings.length > 0) throw confirmRequired(warnings);
  return result;
}
