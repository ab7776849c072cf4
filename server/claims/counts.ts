import type { ClaimStatus } from '#shared/claims/status';
import type { Tx, View } from '../office/transact';
import type { ClaimRow } from './tables';

async function addToCount(tx: Tx, status: ClaimStatus, count: number): Promise<void> {
  await tx.db
    .insertInto('claimCounts')
    .values({ status, count })
    .onConflict((row) =>
      row.column('status').doUpdateSet((eb) => ({ count: eb('claimCounts.count', '+', count) })),
    )
    .execute();
}

export async function keepCounts(tx: Tx, claim: ClaimRow, before: ClaimRow | null): Promise<void> {
  if (before) await addToCount(tx, before.status, -1);
  await addToCount(tx, claim.status, 1);
}

export async function countClaims({ db }: View, statuses: readonly ClaimStatus[]): Promise<number> {
  const { total } = await db
    .selectFrom('claimCounts')
    .select(db.fn.sum('count').as('total'))
    .where('status', 'in', statuses)
    .limit(1)
    .executeTakeFirstOrThrow();
  return Number(total ?? 0);
}
