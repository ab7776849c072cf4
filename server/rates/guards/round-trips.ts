import type { Decimal } from '#shared/money/amount';
import { atMost, dividedBy, times, whole, type Fraction } from '#shared/money/fraction';
import { pairKey } from '#shared/rates/pair-key';
import { valueOf } from '#shared/rates/pricing';
import type { Office } from '../../office/office';
import type { View } from '../../office/transact';
import { movesOffer, opposite, type Change } from '../direction-store';
import { isOpen, pricesOf, type DirectionRow } from '../prices';
import { deviationOf, rounded, withComma, type Warning } from './warning';

export interface Yield {
  brings: Fraction;
  branchId: number | null;
}

/**
 * What a minor unit brings in the best branch and the largest deal, where the tier is the best and the fee weighs least.
 * Deals can be repeated to fit each other.
 */
export function bestYield(office: Office, direction: DirectionRow, relief: Decimal): Yield {
  return pricesOf(office, direction, relief)
    .map((price) => ({
      brings: dividedBy(valueOf(price, price.max), whole(price.max)),
      branchId: price.branchId,
    }))
    .reduce((best, other) => (atMost(other.brings, best.brings) ? best : other));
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
    return new RoundTrips(view, directions, await view.hooks.fullestRelief(view));
  }

  /** A change that offers nothing new is not judged again: its round trip has been passed or confirmed. */
  warningFor(change: Change): Warning | null {
    const { before, after } = change;
    const { now, office } = this.view;
    const back = this.directions.get(pairKey(opposite(after)));
    if (!back || !isOpen(back, now) || !isOpen(after, now)) return null;
    const judged =
      before &&
      isOpen(before, now) &&
      !movesOffer(change) &&
      after.fee >= before.fee &&
      after.max <= before.max;
    if (judged) return null;

    const there = bestYield(office, after, this.relief).brings;
    const home = bestYield(office, back, this.relief).brings;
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
}
