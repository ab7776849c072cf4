import { audit } from '../audit/audit';
import { findCustomer } from '../customers/records';
import type { Handlers } from '../http/handler';
import { eraseCustomer, previewErasure } from './erase';
import { holdingsOf } from './holdings';
import { countOverdue, readRetention, setRetention } from './retention';

export const privacyHandlers = {
  'office.retention': ({ view }) => readRetention(view),

  'office.previewRetention': async ({ view, query: { documentDays = null, chatDays = null } }) => ({
    ...(await countOverdue(view, { documentDays, chatDays })),
    now: view.now,
  }),

  'office.setRetention': ({ service, user, body }) =>
    service.transact((tx) => setRetention(tx, body, user.id)),

  'office.exportCustomer': async ({ service, view, user, params, body, watcher }) => {
    const { id } = await findCustomer(view, params.id);
    // It is on record before a byte leaves.
    await service.transact((tx) =>
      audit(tx, { actorId: user.id, action: 'customer.exported', subject: `customer:${id}` }),
    );
    return service.tasks.file('export customer', { id, ...body }, watcher);
  },

  'office.erasure': async ({ view, params, caller }) => {
    const { records } = await findCustomer(view, params.id);
    return previewErasure(view, await holdingsOf(view, records), caller.language);
  },

  'office.eraseCustomer': async ({ service, user, params, body, watcher }) => {
    await eraseCustomer(service, { ...params, ...body, actorId: user.id }, watcher);
    return {};
  },
} satisfies Handlers;
