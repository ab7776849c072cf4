import { horizon, later, secondsBetween } from '../clock';
import { viewOf, type Service } from '../office/service';
import type { Tx, View } from '../office/transact';
import { MAX_LAPSED_AT_ONCE } from './overdue';
import { notifyOfClaim } from './record';
import type { ClaimRow } from './tables';

/** Claims whose deadline was set while the clock ran fast. */
function findMisdated({ db, now, office }: View): Promise<ClaimRow[]> {
  return db
    .selectFrom('claims')
    .selectAll()
    .where('dueAt', '>', now)
    .where((eb) =>
      eb.or([
        eb('createdAt', '>', horizon(now)),
        eb.and([
          eb('status', '=', 'needs_decision'),
          eb('dueAt', '>', horizon(now, office.settings.decisionTtlSeconds)),
          // A deadline that is far only because the setting has been shortened still stands.
          eb.exists(
            eb
              .selectFrom('claimEvents')
              .select('id')
              .whereRef('claimNumber', '=', 'claims.number')
              .where('at', '>', horizon(now)),
          ),
        ]),
      ]),
    )
    .limit(MAX_LAPSED_AT_ONCE)
    .execute();
}

async function redate(tx: Tx, claim: ClaimRow): Promise<void> {
  const back = Math.min(0, secondsBetween(claim.createdAt, tx.now));
  const dueAt =
    claim.status === 'needs_decision'
      ? later(tx.now, tx.office.settings.decisionTtlSeconds)
      : claim.dueAt && later(claim.dueAt, back);
  await tx.db
    .updateTable('claims')
    .set({ createdAt: later(claim.createdAt, back), expiresAt: later(claim.expiresAt, back), dueAt })
    .where('number', '=', claim.number)
    .execute();
  notifyOfClaim(tx, claim);
}

/** Starts the time of misdated claims from now, so that a rate stays fixed no longer than was promised. */
export async function redateClaims(service: Service): Promise<void> {
  if ((await findMisdated(await viewOf(service))).length === 0) return;
  await service.transact(async (tx) => {
    for (const claim of await findMisdated(tx)) await redate(tx, claim);
  });
}
