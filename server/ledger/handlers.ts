import { checkClaims } from '../claims/check';
import { lapseOverdue } from '../claims/overdue';
import type { Db } from '../db/database';
import type { Handlers } from '../http/handler';
import { adjustReserve } from './adjust';
import { checkLedger } from './check';
import { readReserves } from './reserves';

/** The ledger against itself, and against each feature that keeps money in it. */
const checks: ((db: Db) => Promise<string[]>)[] = [checkLedger, checkClaims];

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

  'office.checkLedger': ({ service }) =>
    service.database.snapshot(async (db) => {
      const problems: string[] = [];
      for (const check of checks) problems.push(...(await check(db)));
      return { ok: problems.length === 0, problems };
    }),
} satisfies Handlers;
