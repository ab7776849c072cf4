import type { Handlers } from '../http/handler';
import { checkLedgerNow } from './daily-check';
import { readOverview } from './overview';
import { readWaiting } from './waiting';

export const reportHandlers = {
  'office.overview': ({ view, query }) => readOverview(view, query.days),
  'office.waiting': ({ view }) => readWaiting(view),

  'office.checkLedger': async ({ service, watcher }) => {
    const problems = await checkLedgerNow(service, watcher);
    return { ok: problems.length === 0, problems };
  },
} satisfies Handlers;
