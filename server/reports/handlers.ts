import type { Handlers } from '../http/handler';
import { checkBooks } from './check-books';
import { readOverview } from './overview';
import { readWaiting } from './waiting';

export const reportHandlers = {
  'office.overview': ({ view, query }) => readOverview(view, query.days),
  'office.waiting': ({ view }) => readWaiting(view),

  'office.checkLedger': async ({ service }) => {
    const problems = await checkBooks(service.database);
    return { ok: problems.length === 0, problems };
  },
} satisfies Handlers;
