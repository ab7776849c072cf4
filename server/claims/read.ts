import type { View } from '../db/transact';
import type { Service } from '../service';
import { findClaim } from './find';
import { offerExpired, withLiveOffer } from './offer';
import { catchUp } from './overdue';
import type { ClaimRow } from './tables';

/** A claim as it stands now: neither its time to pay nor its offer has run out unnoticed. */
export async function readClaim(service: Service, view: View, uuid: string): Promise<ClaimRow> {
  await catchUp(service);
  const claim = await findClaim(view.db, uuid);
  if (!offerExpired(claim, view)) return claim;
  return service.transact(async (tx) => withLiveOffer(tx, await findClaim(tx.db, uuid)));
}
