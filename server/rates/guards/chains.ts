import { atMost, roundDown, times, whole, type Fraction } from '#shared/money/fraction';
import type { GainingChain } from '#shared/rates/direction-calls';
import { minorRate } from '#shared/rates/pricing';
import type { Pair } from '#shared/rates/schemas';
import { currencyOf } from '../../catalogue/currencies';
import type { View } from '../../office/transact';
import { inCatalogueOrder, readDirections } from '../direction-store';
import { atMarket, marketRateOf } from '../market/prices';
import { rowOf, sideOf } from '../price-list/rows';
import { isOpen, type DirectionRow } from '../prices';
import { bestYield, type Yield } from './round-trips';
import { deviationOf, rounded, withComma, type Warning } from './warning';

/** So large that rounding each exchange down hides no gain worth having. */
const STAKE = 10n ** 30n;

export interface Leg extends Pair {
  brings: Fraction;
}

/** Follows the best exchanges back from `currency`, and returns the legs of the loop that they run into, if any. */
function loopBehind<L extends Leg>(currency: string, lastLegs: ReadonlyMap<string, L>): L[] | undefined {
  const path: L[] = [];
  for (let leg = lastLegs.get(currency); leg; leg = lastLegs.get(leg.from)) {
    if (path.includes(leg)) return path.slice(path.indexOf(leg)).reverse();
    path.push(leg);
  }
  return undefined;
}

/** Bellman-Ford: stakes every currency and keeps each exchange that brings more, until none does or they form a loop. */
export function gainingLoop<L extends Leg>(legs: readonly L[]): L[] | undefined {
  const most = new Map<string, bigint>();
  const lastLegs = new Map<string, L>();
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

/** What each open direction brings at best. */
async function legsOf(view: View, directions: DirectionRow[]): Promise<(Leg & Yield)[]> {
  const relief = await view.hooks.fullestRelief(view);
  return inCatalogueOrder(view.office, directions)
    .filter((row) => isOpen(row, view.now))
    .map((row) => ({ from: row.from, to: row.to, ...bestYield(view.office, row, relief) }));
}

export async function gainingChainAmong(
  view: View,
  directions: DirectionRow[],
): Promise<GainingChain | null> {
  const loop = gainingLoop(await legsOf(view, directions));
  if (!loop) return null;
  const gain = loop.map(({ brings }) => brings).reduce(times);
  const branches = view.office.branches.filter(({ id }) =>
    loop.some((leg) => leg.branchId === id && rowOf(view.office, sideOf(view.office, leg).listed.asset, id)),
  );
  return {
    currencies: loop.map(({ from }) => from),
    percent: rounded(deviationOf(gain)),
    branches: branches.map(({ name }) => name),
  };
}

function beatsMarket({ office }: View, { from, to, brings }: Leg): boolean {
  const rate = marketRateOf(office, { from, to });
  return !atMost(brings, minorRate({ from: currencyOf(office, from), to: currencyOf(office, to), rate }));
}

/** A chain of any length that gains a customer money, in the state that `view` shows. */
export async function findGainingChain(view: View): Promise<GainingChain | null> {
  // At market prices every chain breaks even. So one that gains has a leg that beats them, which no follower does.
  const ownRates = await view.db
    .selectFrom('directions')
    .selectAll()
    .where((eb) => eb.or([eb('followsMarket', '=', false), eb('onPriceList', '=', true)]))
    .execute();
  const standing = ownRates.map((row) => atMarket(view.office, row));
  const suspect = (await legsOf(view, standing)).some((leg) => beatsMarket(view, leg));
  return suspect ? gainingChainAmong(view, await readDirections(view)) : null;
}

/** Judges a save before it is committed: make its writes, and pass the transaction with the office as they leave it. */
export async function chainWarnings(saved: View): Promise<Warning[]> {
  return warningsOfChain(await findGainingChain(saved));
}

export function warningsOfChain(chain: GainingChain | null): Warning[] {
  if (!chain) return [];
  const { currencies, percent, branches } = chain;
  const [from = '', to = ''] = currencies;
  const path = [...currencies, from].join(' → ');
  const where = (lead: string): string => (branches.length > 0 ? ` ${lead}: ${branches.join(', ')}.` : '');
  const message = {
    ru: `Цепочка обменов ${path} приносит клиенту до ${withComma(percent)}% — после комиссий, при наибольшей скидке.${where('В ней участвуют цены отделений')}`,
    en: `The chain ${path} gains a customer up to ${percent}%, after fees and at the fullest discount.${where('It uses the prices of these branches')}`,
  };
  return [{ guard: 'round_trip', from, to, percent, message }];
}
