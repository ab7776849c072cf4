import { asOwner } from '../claims/actor';
import { findClaim } from '../claims/find';
import { presentClaim } from '../claims/present';
import type { Handlers } from '../http/handler';
import { notFound } from '../refusal';
import { playPayment } from './payment';

export const demoHandlers = {
  'demo.pay': async ({ service, tx, caller, params }) => {
    if (!service.installation.demo)
      throw notFound({ ru: 'Изобразить оплату можно только в демо', en: 'Only the demo can play a payment' });
    await playPayment(tx, params.uuid);
    return presentClaim(tx, await findClaim(tx.db, params.uuid), asOwner(caller.user));
  },
} satisfies Handlers;
