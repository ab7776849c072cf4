import { withSavedCard } from '../cards/cards';
import { asOwner } from '../claims/actor';
import { secretOf } from '../claims/ownership';
import { presentPlaced } from '../claims/present';
import type { Handlers } from '../http/handler';
import { countWrongGuess } from '../loyalty/promocodes';
import { newCaptcha } from './captcha';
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
} satisfies Handlers;
