import { unpaidStatuses, type ClaimStatus } from '#shared/claims/status';
import { ONE, prepared } from '../db/prepared';
import type { Tx, View } from '../db/transact';
import type { ClaimRow } from './tables';

const addToCount = prepared((db, { status, count }: { status: ClaimStatus; count: number }) =>
  db
    .insertInto('claimCounts')
    .values({ status, count })
    .onConflict((row) =>
      row.column('status').doUpdateSet((eb) => ({ count: eb('claimCounts.count', '+', count) })),
    ),
);

export async function keepCounts(tx: Tx, claim: ClaimRow, before: ClaimRow | null): Promise<void> {
  if (before) await addToCount(tx.db, { status: before.status, count: -1 });
  await addToCount(tx.db, { status: claim.status, count: 1 });
}

const allCounts = prepared((db) => db.selectFrom('claimCounts').selectAll());

export async function countClaims({ db }: View, statuses: readonly ClaimStatus[]): Promise<number> {
  const rows = await allCounts(db, {});
  return rows.reduce((total, { status, count }) => total + (statuses.includes(status) ? count : 0), 0);
}

const unpaidTotal = prepared((db) =>
  db
    .selectFrom('claimCounts')
    .select(db.fn.sum('count').filterWhere('status', 'in', unpaidStatuses).as('count'))
    .limit(ONE),
);

/** Every new claim asks, so this one is a single row. */
export async function countUnpaid({ db }: View): Promise<number> {
  return Number((await unpaidTotal(db, {}))[0]?.count ?? 0);
}
