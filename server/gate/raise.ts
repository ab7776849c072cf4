import type { FlagCause } from '#shared/verification/rules';
import { batchesOf } from '../db/batches';
import type { Tx } from '../office/transact';
import { totalOf, type Exchange } from './exchanges';

export interface Suspicion {
  cause: FlagCause;
  customerId: number | null;
  threshold: bigint;
  earlier: Exchange[];
  /** One claim, or the deals of one receipt. */
  latest: Exchange[];
}

interface Flagged extends Pick<Exchange, 'claimNumber' | 'dealId' | 'branchId'> {
  id: number;
  total: bigint;
  reviewedBy: number | null;
}

const nameOf = ({ claimNumber, dealId }: Flagged | Exchange): string => `${claimNumber} ${dealId}`;

/** The flags of one cause that these exchanges are in, with a row for each part. */
async function flagsOn({ db }: Tx, cause: FlagCause, exchanges: Exchange[]): Promise<Flagged[]> {
  const parts = db
    .selectFrom('flagParts')
    .innerJoin('flags', 'flags.id', 'flagId')
    .select(['id', 'branchId', 'total', 'reviewedBy', 'claimNumber', 'dealId'])
    .where('cause', '=', cause);
  const found = [];
  for (const column of ['claimNumber', 'dealId'] as const) {
    for (const batch of batchesOf(exchanges.flatMap((exchange) => exchange[column] ?? [])))
      found.push(...(await parts.where(column, 'in', batch).execute()));
  }
  return found;
}

/** What spans branches belongs to none. */
function commonBranch(all: { branchId: number | null }[]): number | null {
  const [branchId = null, ...others] = new Set(all.map((each) => each.branchId));
  return others.length === 0 ? branchId : null;
}

/**
 * Flags exchanges that together reach the threshold. While that flag is open, later ones join it. Once it is
 * reviewed its parts are answered for, and the sum starts again.
 */
export async function flagIfReached(tx: Tx, { earlier, latest, ...about }: Suspicion): Promise<void> {
  const all = [...earlier, ...latest];
  if (totalOf(all) < about.threshold) return;
  const flagged = await flagsOn(tx, about.cause, all);
  const names = new Set(flagged.map(nameOf));
  if (latest.every((exchange) => names.has(nameOf(exchange)))) return;
  const parts = all.filter((exchange) => !names.has(nameOf(exchange)));
  const open = flagged.filter(({ reviewedBy }) => reviewedBy === null).slice(0, 1);
  const total = totalOf(parts) + (open[0]?.total ?? 0n);
  if (total < about.threshold) return;

  const columns = { total, branchId: commonBranch([...open, ...parts]) };
  const saving = open[0]
    ? tx.db.updateTable('flags').set(columns).where('id', '=', open[0].id).returning('id')
    : tx.db
        .insertInto('flags')
        .values({ ...about, ...columns, raisedAt: tx.now })
        .returning('id');
  const { id: flagId } = await saving.executeTakeFirstOrThrow();
  for (const batch of batchesOf(parts.map(({ claimNumber, dealId }) => ({ flagId, claimNumber, dealId }))))
    await tx.db.insertInto('flagParts').values(batch).execute();
  tx.notify({ topic: 'verification', to: ['check-identity'] });
}
