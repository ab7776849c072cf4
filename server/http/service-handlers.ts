import { version } from '../../package.json';
import type { Handlers } from './handler';
import { outcomeOf } from './idempotency';
import { openApiDocument } from './openapi';

export const serviceHandlers = {
  'service.health': async ({ service, view }) => {
    await service.database.check();
    return { ok: true, version, officeId: service.installation.officeId, now: view.now };
  },
  'service.openapi': async () => openApiDocument(),
  'service.settle': ({ service, caller, body }) => service.transact((tx) => outcomeOf(tx, caller, body.key)),
} satisfies Handlers;
