import Big from 'big.js';
import { MAX_AMOUNT, toDecimal, type Decimal } from '#shared/money/amount';
import { roundDown, whole } from '#shared/money/fraction';
import { pairKey } from '#shared/rates/pair-key';
import type { Pair } from '#shared/rates/schemas';
import { currencyOf } from '../../catalogue/currencies';
import { countOf } from '../../db/paging';
import type { Office } from '../../office/office';
import type { Tx, View } from '../../office/transact';
import { byPair, saveDirections, type Change } from '../direction-store';
import { checkCount, directionOf } from '../directions';
import { atMarket } from '../market/prices';
import type { DirectionRow } from '../prices';
import { cashOf, marketOf, pairsOf, rowOf } from './rows';

/** In the base currency, for an office with no direction to go by. So high that the reserve is the limit. */
const OPEN_MAX: Decimal = '1000000000';
const MAX_DIGITS = 2;

/** By `pairKey`: the directions to and from the base currency's cash. */
export async function baseCashDirections({ db, office }: View): Promise<Map<string, DirectionRow>> {
  const codes = cashOf(office, office.settings.baseCurrency).map(({ code }) => code);
  if (codes.length === 0) return new Map();
  const rows = await db
    .selectFrom('directions')
    .selectAll()
    .where((eb) => eb.or([eb('from', 'in', codes), eb('to', 'in', codes)]))
    .execute();
  return byPair(rows.map((row) => atMarket(office, row)));
}

/** The largest sum of the base currency that any cash direction takes. */
function usualMax(office: Office, standing: ReadonlyMap<string, DirectionRow>): Big {
  const maxima = [...standing.values()]
    .map(({ from, max }) => ({ from: currencyOf(office, from), max }))
    .filter(({ from }) => from.asset === office.settings.baseCurrency)
    .map(({ from, max }) => new Big(toDecimal(max, from.scale)));
  return maxima.sort((a, b) => b.cmp(a))[0] ?? new Big(OPEN_MAX);
}

/** With no fee, for any sum from one step up to a round one that is worth about `max`. */
function newDirection(view: View, pair: Pair, max: Big): DirectionRow {
  const { asset, scale, step } = currencyOf(view.office, pair.from);
  const round = BigInt(
    max
      .div(marketOf(view.office, asset))
      .prec(MAX_DIGITS)
      .times(10 ** scale)
      .toFixed(0),
  );
  const most = roundDown(whole(round < MAX_AMOUNT ? round : MAX_AMOUNT), step);
  const limits = { min: toDecimal(step, scale), max: toDecimal(most > step ? most : step, scale) };
  return directionOf(view, pair, { followsMarket: true, margin: '0', fee: '0', ...limits, enabled: true });
}

/** Puts the assets' cash directions on the list, and makes those that are missing. Their fees and limits stay. */
export async function listDirections(
  tx: Tx,
  standing: ReadonlyMap<string, DirectionRow>,
  assets: readonly { asset: string; isNew: boolean }[],
): Promise<void> {
  const { office } = tx;
  const max = usualMax(office, standing);
  const changes = assets.flatMap(({ asset, isNew }) =>
    pairsOf(office, asset).map((pair): Change => {
      const before = standing.get(pairKey(pair));
      const row = { ...(before ?? newDirection(tx, pair, max)), onPriceList: true, updatedAt: tx.now };
      const taken = { followsMarket: false, source: null, heldRate: null, enabled: row.enabled || isNew };
      return { before, after: atMarket(office, rowOf(office, asset, null) ? { ...row, ...taken } : row) };
    }),
  );
  const added = changes.filter(({ before }) => !before).length;
  if (added > 0) checkCount((await countOf(tx.db.selectFrom('directions'))) + added, 'rows');
  await saveDirections(tx, changes);
}

/** A price that is no longer posted is not dealt at. The directions keep it as a rate of their own, turned off. */
export async function unlistDirections(tx: Tx, rows: readonly (DirectionRow | undefined)[]): Promise<void> {
  const off = { onPriceList: false, enabled: false };
  await saveDirections(
    tx,
    rows.flatMap((before) =>
      before?.onPriceList ? { before, after: { ...before, ...off, updatedAt: tx.now } } : [],
    ),
  );
}

/** The list is in the base currency, so it goes when that changes. Its directions keep their rates as their own. */
export async function dropPriceList(tx: Tx): Promise<void> {
  const listed = [...(await baseCashDirections(tx)).values()].filter(({ onPriceList }) => onPriceList);
  await saveDirections(
    tx,
    listed.map((before) => ({ before, after: { ...before, onPriceList: false } })),
  );
  await tx.db.deleteFrom('priceRows').execute();
}
