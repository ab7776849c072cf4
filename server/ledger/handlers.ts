import { lapseOverdue } from '../claims/overdue';
import type { Handlers } from '../http/handler';
import { adjustReserve } from './adjust';
import { checkBooks } from './books';
import { readReserves } from './reserves';

export const ledgerHandlers = {
  'office.adjustReserve': async ({ tx, params: { currency }, body, user }) => {
    await lapseOverdue(tx);
    await adjustReserve(tx, { currency, ...body }, user.id);
    return (
      (await readReserves(tx)).find((reserve) => reserve.currency === currency) ?? {
        currency,
        available: '0',
      }
    );
  },

  'office.checkLedger': async ({ service }) => {
    const problems = await checkBooks(service.database);
    return { ok: problems.length === 0, problems };
  },
} satisfies Handlers;
