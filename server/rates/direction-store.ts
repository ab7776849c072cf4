import { isDeepStrictEqual } from 'node:util';
import { pairKey } from '#shared/rates/pair-key';
import type { Pair } from '#shared/rates/schemas';
import { currencyOf } from '../catalogue/currencies';
import { batchesOf } from '../db/batches';
import type { Office } from '../office/office';
import type { Tx, View } from '../office/transact';
import { recordHistory } from './history';
import { atMarket } from './market/prices';
import type { DirectionRow } from './prices';

/** Past this many, reading the whole rate book again is cheaper than reading each. */
const MAX_NAMED_IN_NOTICES = 50;

export interface Change {
  /** Undefined for a new direction. */
  before: DirectionRow | undefined;
  after: DirectionRow;
}

export function opposite({ from, to }: Pair): Pair {
  return { from: to, to: from };
}

export async function readDirections({ db, office }: View): Promise<DirectionRow[]> {
  const rows = await db.selectFrom('directions').selectAll().execute();
  return rows.map((row) => atMarket(office, row));
}

export function byPair(rows: Iterable<DirectionRow>): Map<string, DirectionRow> {
  return new Map(Array.from(rows, (row) => [pairKey(row), row]));
}

/** Leaves out directions of a currency that `office` does not have yet. Its notice follows, and they are read again. */
export function inCatalogueOrder(office: Office, rows: DirectionRow[]): DirectionRow[] {
  const position = (code: string): number => currencyOf(office, code).position;
  return rows
    .filter(({ from, to }) => office.currencies.has(from) && office.currencies.has(to))
    .sort((a, b) => position(a.from) - position(b.from) || position(a.to) - position(b.to));
}

/** Whether a guest would be offered another rate. */
export function movesOffer({ before, after }: Change): boolean {
  return (
    before?.baseIn !== after.baseIn ||
    before.baseOut !== after.baseOut ||
    before.margin !== after.margin ||
    before.onPriceList !== after.onPriceList ||
    !isDeepStrictEqual(before.tiers, after.tiers)
  );
}

/** The one writer of directions. The guards have had their say before this. */
export async function saveDirections(tx: Tx, changes: readonly Change[]): Promise<void> {
  const rows = changes.map(({ after }) => ({
    ...after,
    ...(!after.source && { fetchedAt: null, freshUntil: null, pause: null }),
    source: after.source && JSON.stringify(after.source),
    heldRate: after.heldRate && JSON.stringify(after.heldRate),
    tiers: JSON.stringify(after.tiers),
  }));
  for (const batch of batchesOf(rows)) {
    await tx.db
      .insertInto('directions')
      .values(batch)
      .onConflict((stored) =>
        stored.columns(['from', 'to']).doUpdateSet((eb) => ({
          baseIn: eb.ref('excluded.baseIn'),
          baseOut: eb.ref('excluded.baseOut'),
          margin: eb.ref('excluded.margin'),
          fee: eb.ref('excluded.fee'),
          min: eb.ref('excluded.min'),
          max: eb.ref('excluded.max'),
          enabled: eb.ref('excluded.enabled'),
          ttlSeconds: eb.ref('excluded.ttlSeconds'),
          followsMarket: eb.ref('excluded.followsMarket'),
          source: eb.ref('excluded.source'),
          fetchedAt: eb.ref('excluded.fetchedAt'),
          freshUntil: eb.ref('excluded.freshUntil'),
          pause: eb.ref('excluded.pause'),
          heldRate: eb.ref('excluded.heldRate'),
          tiers: eb.ref('excluded.tiers'),
          onPriceList: eb.ref('excluded.onPriceList'),
          updatedAt: eb.ref('excluded.updatedAt'),
        })),
      )
      .execute();
  }
  await recordHistory(
    tx,
    changes
      .filter((change) => movesOffer(change) || change.before?.followsMarket !== change.after.followsMarket)
      .map(({ after }) => after),
  );
  const keys = rows.length > MAX_NAMED_IN_NOTICES ? [undefined] : rows.map(pairKey);
  for (const key of keys) tx.notify({ topic: 'rates', key, to: ['set-prices', 'read-books'] });
}
