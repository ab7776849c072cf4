import { Cached } from '../cached';
import type { Time } from '../clock';
import type { Db } from '../db/database';
import type { Service } from '../office/service';
import type { Tx, View } from '../office/transact';
import { record } from './record';
import type { ClaimRow } from './tables';

/** So that after a long stop no single write holds up the others. */
export const MAX_LAPSED_AT_ONCE = 100;

export function isOverdue({ dueAt }: ClaimRow, { now }: View): boolean {
  return dueAt !== null && dueAt <= now;
}

export async function lapseIfOverdue(tx: Tx, claim: ClaimRow): Promise<ClaimRow> {
  if (!isOverdue(claim, tx)) return claim;
  return claim.status === 'needs_decision'
    ? record(tx, claim, { event: 'left_undecided', actorId: null }, { status: 'refund_due' })
    : record(tx, claim, { event: 'expired', actorId: null }, { status: 'expired' });
}

async function lapseOldest(tx: Tx): Promise<void> {
  const overdue = await tx.db
    .selectFrom('claims')
    .selectAll()
    .where('dueAt', '<=', tx.now)
    .orderBy('dueAt')
    .limit(MAX_LAPSED_AT_ONCE)
    .execute();
  for (const claim of overdue) await lapseIfOverdue(tx, claim);
}

async function nextDeadline(db: Db): Promise<Time | null> {
  const first = await db
    .selectFrom('claims')
    .select('dueAt')
    .where('dueAt', 'is not', null)
    .orderBy('dueAt')
    .limit(1)
    .executeTakeFirst();
  return first?.dueAt ?? null;
}

/** Moves on one batch of the claims whose time is up. It takes the write lock only when there are any. */
export async function lapseOverdue({ database, clock, transact }: Service): Promise<void> {
  const deadline = await nextDeadline(database.reader);
  if (deadline !== null && deadline <= clock()) await transact(lapseOldest);
}

/**
 * Returns what every request runs first, so that no handler sees a hold or a status that has run out. It costs no
 * query until the next deadline, and requests that arrive together share one batch. Claims beyond the batch keep
 * their holds a little longer; the one that a request names is judged in any case, in `read.ts`.
 */
export function watchDeadlines(service: Service): () => Promise<void> {
  const next = new Cached(() => nextDeadline(service.database.reader));
  service.notices.subscribe(({ topic }) => {
    if (topic === 'queue') next.drop();
  });
  let batch: Promise<void> | undefined;
  return async () => {
    const deadline = await next.get();
    if (deadline === null || deadline > service.clock()) return;
    batch ??= lapseOverdue(service)
      // A full disk must not stop reading too.
      .catch((err: unknown) => service.log.error({ err }, 'Overdue claims were not moved on'))
      .finally(() => {
        batch = undefined;
        next.drop();
      });
    await batch;
  };
}
