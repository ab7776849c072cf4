import { presentMatches } from '../blocks/decisions';
import { blockSuspect, offerFor } from '../blocks/offer';
import { suspectOfCustomer } from '../customers/suspect';
import type { Handlers } from '../http/handler';
import { matchesOn } from './blocked';
import { findClaim } from './find';
import { suspectOfClaim } from './suspect';

export const suspectHandlers = {
  'desk.claimMatches': async ({ view, params }) =>
    presentMatches(view, await matchesOn(view, await findClaim(view.db, params.uuid))),
  'office.claimBlockOffer': async ({ view, params }) =>
    offerFor(view, await suspectOfClaim(view, await findClaim(view.db, params.uuid))),
  'office.blockFromClaim': async ({ tx, user, params, body }) =>
    blockSuspect(tx, await suspectOfClaim(tx, await findClaim(tx.db, params.uuid)), body, user.id),
  'office.customerBlockOffer': async ({ view, params }) =>
    offerFor(view, await suspectOfCustomer(view, params.id)),
  'office.blockCustomer': async ({ tx, user, params, body }) =>
    blockSuspect(tx, await suspectOfCustomer(tx, params.id), body, user.id),
} satisfies Handlers;
