import { trimmed } from '#shared/money/amount';
import { bookDay, readOffice, type MarketPriceRow } from '../../office/office';
import type { Tx } from '../../office/transact';
import { originOf } from './prices';

export interface PriceChange {
  /** Undefined for an asset that is new to the office. */
  before: MarketPriceRow | undefined;
  after: MarketPriceRow;
}

function movesPrice({ before, after }: PriceChange): boolean {
  return !before || trimmed(before.price) !== trimmed(after.price);
}

async function recordPrices({ db, office, now }: Tx, rows: MarketPriceRow[]): Promise<void> {
  if (rows.length === 0) return;
  const last = await db.selectFrom('transactions').select('id').orderBy('id', 'desc').limit(1).execute();
  const moment = { at: now, day: bookDay(office, now), afterTransaction: last[0]?.id ?? 0 };
  await db
    .insertInto('marketHistory')
    .values(rows.map((row) => ({ ...moment, asset: row.asset, price: row.price, origin: originOf(row) })))
    .execute();
}

/**
 * The one writer of market prices. A transaction's `office` is that of its start, so this returns the
 * transaction as it is with the new prices.
 */
export async function saveMarketPrices(tx: Tx, changes: readonly PriceChange[]): Promise<Tx> {
  if (changes.length === 0) return tx;
  for (const change of changes) {
    const { source, movedAt } = change.after;
    const row = {
      ...change.after,
      source: source && JSON.stringify(source),
      movedAt: movesPrice(change) ? tx.now : movedAt,
    };
    await tx.db
      .insertInto('marketPrices')
      .values(row)
      .onConflict((stored) => stored.column('asset').doUpdateSet(row))
      .execute();
  }
  await recordPrices(
    tx,
    changes.filter(movesPrice).map(({ after }) => after),
  );
  tx.notify({ topic: 'market', to: ['set-prices', 'read-books'] });
  return { ...tx, office: await readOffice(tx.db) };
}
