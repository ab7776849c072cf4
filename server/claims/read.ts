import type { ClaimAction } from '#shared/claims/actions';
import type { Service } from '../office/service';
import type { Tx, View } from '../office/transact';
import { requireAction, type Actor } from './actor';
import { findClaim } from './find';
import { offerExpired, withLiveOffer } from './offer';
import { isOverdue, lapseIfOverdue } from './overdue';
import type { ClaimRow } from './tables';

/** A claim as it stands now: neither its time to pay nor its offer has run out unnoticed. */
export async function readClaim(service: Service, view: View, uuid: string): Promise<ClaimRow> {
  const claim = await findClaim(view.db, uuid);
  if (!isOverdue(claim, view) && !offerExpired(claim, view)) return claim;
  return service.transact(async (tx) =>
    withLiveOffer(tx, await lapseIfOverdue(tx, await findClaim(tx.db, uuid))),
  );
}

/** The claim as it stands now, provided that `actor` may do `action` to it. */
export async function claimFor(tx: Tx, uuid: string, action: ClaimAction, actor: Actor): Promise<ClaimRow> {
  const claim = await lapseIfOverdue(tx, await findClaim(tx.db, uuid));
  requireAction(claim, action, actor);
  return claim;
}
