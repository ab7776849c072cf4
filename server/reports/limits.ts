import type { Shown } from '#shared/api/fields';
import { abs, decimalsOf, MAX_SCALE, toMinor, trimmed, type Decimal } from '#shared/money/amount';
import { audit } from '../audit/audit';
import type { Db } from '../db/database';
import { requireShown } from '../office/shown';
import type { Tx, View } from '../office/transact';
import { marketPriceOf } from '../rates/market/prices';
import { invalid } from '../refusal';
import { isOwn } from './books/results';
import { holdingsOf, type Holdings } from './books/worth';

/** From the ledger's running balances. */
export async function currentHoldings({ db, office }: View): Promise<Holdings> {
  const balances = await db.selectFrom('balances').select(['account', 'currency', 'amount']).execute();
  return holdingsOf(
    office,
    balances
      .filter(({ account }) => !isOwn(account))
      .map(({ account, currency, amount }) => ({ key: [account, currency], sums: { amount } })),
  );
}

/** By asset. */
export async function readLimits(db: Db): Promise<Map<string, Decimal>> {
  const rows = await db.selectFrom('positionLimits').selectAll().orderBy('asset').execute();
  return new Map(rows.map(({ asset, amount }) => [asset, amount]));
}

export function isPastLimit(units: bigint, limit: Decimal | undefined): boolean {
  return limit !== undefined && abs(units) > toMinor(limit, MAX_SCALE);
}

export async function setPositionLimit(
  tx: Tx,
  asset: string,
  { limit, shown }: { limit: Decimal | null; shown?: Shown },
  actorId: number,
): Promise<void> {
  marketPriceOf(tx.office, asset);
  if (limit && decimalsOf(limit) > MAX_SCALE) {
    throw invalid('limit', {
      ru: `Знаков после запятой не больше ${MAX_SCALE}`,
      en: `At most ${MAX_SCALE} decimals`,
    });
  }
  const before = { limit: (await readLimits(tx.db)).get(asset) ?? null };
  requireShown(shown, before, ['limit']);
  const amount = limit && trimmed(limit);
  await tx.db.deleteFrom('positionLimits').where('asset', '=', asset).execute();
  if (amount) await tx.db.insertInto('positionLimits').values({ asset, amount }).execute();
  await audit(tx, {
    actorId,
    action: 'position.limit_set',
    subject: `asset:${asset}`,
    details: { limit: amount },
    before,
  });
  tx.notify({ topic: 'reserves', to: ['read-books'] });
}
