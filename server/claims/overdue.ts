import type { ClaimAction } from '#shared/claims/actions';
import type { Time } from '../clock';
import type { Db } from '../db/database';
import type { Tx } from '../db/transact';
import type { Service } from '../service';
import { requireAction, type Actor } from './actor';
import { findClaim } from './find';
import { record } from './record';
import type { ClaimRow } from './tables';

function firstOverdue(db: Db, now: Time): Promise<ClaimRow | undefined> {
  return db
    .selectFrom('claims')
    .selectAll()
    .where('dueAt', '<=', now)
    .orderBy('dueAt')
    .limit(1)
    .executeTakeFirst();
}

/** Moves on every claim whose time is up. Call it before relying on a status or on what is available. */
export async function lapseOverdue(tx: Tx): Promise<void> {
  for (;;) {
    const claim = await firstOverdue(tx.db, tx.now);
    if (!claim) return;
    if (claim.status === 'needs_decision')
      await record(tx, claim, { event: 'left_undecided', actorId: null }, { status: 'refund_due' });
    else await record(tx, claim, { event: 'expired', actorId: null }, { status: 'expired' });
  }
}

/** The same before a read. It takes the write lock only when there is something to write. */
export async function catchUp(service: Service): Promise<void> {
  if (await firstOverdue(service.database.reader, service.clock())) await service.transact(lapseOverdue);
}

/** The claim as it stands now, provided that `actor` may do `action` to it. */
export async function claimFor(tx: Tx, uuid: string, action: ClaimAction, actor: Actor): Promise<ClaimRow> {
  await lapseOverdue(tx);
  const claim = await findClaim(tx.db, uuid);
  requireAction(claim, action, actor);
  return claim;
}
