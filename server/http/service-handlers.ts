import type { Handlers } from './handler';
import { outcomeOf } from './idempotency';
import { openApiDocument } from './openapi';
import { taskKey } from './watcher';

export const serviceHandlers = {
  'service.openapi': async () => openApiDocument(),
  'service.settle': ({ service, caller, body }) => service.transact((tx) => outcomeOf(tx, caller, body.key)),

  'tasks.progress': async ({ service, user, params }) => ({
    done: service.tasks.progressOf(taskKey(user, params.task))?.share ?? null,
  }),
  'tasks.cancel': async ({ service, user, params }) => {
    service.tasks.progressOf(taskKey(user, params.task))?.cancel();
    return {};
  },
} satisfies Handlers;
