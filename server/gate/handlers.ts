import { findCustomer } from '../customers/records';
import type { Handlers } from '../http/handler';
import { identitiesOf, withdrawIdentities } from './identities';
import { readFlags, reviewFlag } from './review';

export const gateHandlers = {
  'desk.flags': ({ view, user, query }) => readFlags(view, user, query),

  'desk.reviewFlag': async ({ tx, user, params, body }) => {
    await reviewFlag(tx, params.id, body, user.id);
    return {};
  },

  'desk.identities': async ({ view, params }) => {
    const identities = await identitiesOf(view, (await findCustomer(view, params.id)).recordIds);
    return identities.map(({ name, claimNumber, approvedAt, lastDay }) => ({
      name,
      claimNumber,
      approvedAt,
      lastDay,
    }));
  },

  'desk.withdrawIdentities': async ({ service, user, params }) => {
    await service.transact(async (tx) =>
      withdrawIdentities(tx, (await findCustomer(tx, params.id)).id, user.id),
    );
    return {};
  },
} satisfies Handlers;
