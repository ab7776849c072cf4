import { version } from '../../package.json';
import type { Handlers } from '../http/handler';
import { telegramHandlers } from './telegram/handlers';

export const healthHandlers = {
  ...telegramHandlers,

  'service.health': async ({ service }) => {
    await service.writing.prove();
    return { ok: true, version, officeId: service.installation.officeId, now: service.clock() };
  },

  'office.health': async ({ service, caller }) => ({
    checks: await service.monitor.report(service, caller.language),
  }),
} satisfies Handlers;
