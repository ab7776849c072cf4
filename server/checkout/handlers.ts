import { withSavedCard } from '../cards/cards';
import { asOwner } from '../claims/actor';
import { secretOf } from '../claims/ownership';
import { presentClaim, presentPlaced } from '../claims/present';
import type { Handlers } from '../http/handler';
import { countWrongGuess } from '../loyalty/promocodes';
import { readUpload } from '../verification/documents';
import { newCaptcha } from './captcha';
import { addHint, addSlip, openSlip } from './hints';
import { findByLetter } from './letters';
import { placeClaim } from './place';
import { findByTicket } from './tickets';

export const checkoutHandlers = {
  'claims.captcha': async ({ service }) => {
    const { parameters, signature } = await newCaptcha(service.installation);
    return { parameters: { ...parameters }, signature };
  },

  'claims.place': async ({ tx, service: { installation }, caller, body }) => {
    const wrongCode = await countWrongGuess(tx, (work) => work(tx), caller, body.promocode);
    if (wrongCode) return wrongCode;
    const claim = await placeClaim(tx, installation, caller, await withSavedCard(tx, caller.user, body));
    return {
      secret: secretOf(installation, claim.uuid),
      ...(await presentPlaced(tx, claim, asOwner(caller.user))),
    };
  },

  'claims.findByTicket': ({ service, caller, body }) =>
    service.transact((tx) => findByTicket(tx, service.installation, caller, body)),

  'claims.findByLetter': ({ service, body }) =>
    service.transact((tx) => findByLetter(tx, service.installation, body)),

  'claims.setPaymentHint': ({ service, caller, params, body }) =>
    service.transact(async (tx) => {
      const claim = await addHint(tx, params.uuid, caller, { paymentHint: body.reference });
      return presentClaim(tx, claim, asOwner(caller.user));
    }),

  'claims.sendSlip': async ({ service, caller, params, query, file }) => {
    const slip = await readUpload(query.name, file);
    return service.transact(async (tx) =>
      presentClaim(tx, await addSlip(tx, params.uuid, caller, slip), asOwner(caller.user)),
    );
  },

  'desk.openSlip': ({ service, user, params }) =>
    service.transact((tx) => openSlip(tx, params.uuid, user.id)),
} satisfies Handlers;
