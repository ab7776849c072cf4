import { roundDown, times, whole, type Fraction } from '#shared/money/fraction';
import type { GainingChain } from '#shared/rates/direction-calls';
import type { Pair } from '#shared/rates/schemas';
import type { View } from '../../office/transact';
import { inCatalogueOrder, readDirections } from '../direction-store';
import { isOpen } from '../prices';
import { bestYield } from './round-trips';
import { deviationOf, rounded } from './warning';

/** So large that rounding each exchange down hides no gain worth having. */
const STAKE = 10n ** 30n;

export interface Leg extends Pair {
  brings: Fraction;
}

/** Follows the best exchanges back from `currency`, and returns the legs of the loop that they run into, if any. */
function loopBehind(currency: string, lastLegs: ReadonlyMap<string, Leg>): Leg[] | undefined {
  const path: Leg[] = [];
  for (let leg = lastLegs.get(currency); leg; leg = lastLegs.get(leg.from)) {
    if (path.includes(leg)) return path.slice(path.indexOf(leg)).reverse();
    path.push(leg);
  }
  return undefined;
}

/** Bellman-Ford: stakes every currency and keeps each exchange that brings more, until none does or they form a loop. */
export function gainingLoop(legs: readonly Leg[]): Leg[] | undefined {
  const most = new Map<string, bigint>();
  const lastLegs = new Map<string, Leg>();
  for (;;) {
    let improved: string | undefined;
    for (const leg of legs) {
      const brought = roundDown(times(whole(most.get(leg.from) ?? STAKE), leg.brings));
      if (brought <= (most.get(leg.to) ?? STAKE)) continue;
      most.set(leg.to, brought);
      lastLegs.set(leg.to, leg);
      improved = leg.to;
    }
    const loop = improved && loopBehind(improved, lastLegs);
    if (!improved || loop) return loop || undefined;
  }
}

/** A gaining chain is reported, not refused: while rates are changed one at a time, such chains come and go. */
export async function findGainingChain(view: View): Promise<GainingChain | null> {
  const relief = await view.hooks.fullestRelief(view);
  const legs = inCatalogueOrder(view.office, await readDirections(view.db))
    .filter((row) => isOpen(row, view.now))
    .map((row) => ({ from: row.from, to: row.to, brings: bestYield(view.office, row, relief) }));
  const loop = gainingLoop(legs);
  if (!loop) return null;
  const gain = loop.map(({ brings }) => brings).reduce(times);
  return { currencies: loop.map(({ from }) => from), percent: rounded(deviationOf(gain)) };
}
