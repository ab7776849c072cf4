import { version } from '../../package.json';
import { Refusal } from '../refusal';
import type { Handlers } from './handler';
import { settleRequest } from './idempotency';
import { openApiDocument } from './openapi';

export const serviceHandlers = {
  'service.health': async ({ service, view }) => {
    try {
      await view.db.selectFrom('installation').select('name').limit(1).execute();
    } catch (err) {
      service.log.error({ err }, 'The database does not answer');
      return new Refusal(503, 'storage_unavailable', {
        ru: 'База данных недоступна',
        en: 'The database does not answer',
      });
    }
    return { ok: true, version, officeId: service.installation.officeId, now: view.now };
  },
  'service.openapi': async () => openApiDocument(),
  'service.settle': ({ service, caller, body }) =>
    service.transact((tx) => settleRequest(tx, caller, body.key)),
} satisfies Handlers;
