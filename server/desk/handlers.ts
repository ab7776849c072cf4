import { toDecimal } from '#shared/money/amount';
import type { Handlers } from '../http/handler';
import { tillAccount } from '../ledger/accounts';
import { openShift } from './shifts';

export const deskHandlers = {
  'desk.tills': async ({ view: { db, office } }) => {
    const tills = await db.selectFrom('tills').selectAll().orderBy('id').execute();
    const rows = await db.selectFrom('balances').selectAll().execute();
    const amounts = new Map(rows.map(({ account, currency, amount }) => [`${account} ${currency}`, amount]));
    const cash = [...office.currencies.values()].filter(({ kind }) => kind === 'cash');
    return tills.map((till) => ({
      ...till,
      balances: cash.map(({ code, scale }) => ({
        currency: code,
        amount: toDecimal(amounts.get(`${tillAccount(till)} ${code}`) ?? 0n, scale),
      })),
    }));
  },

  'desk.openShift': async ({ tx, body, user }) => ({
    id: await openShift(tx, body.tillId, body.counts, user.id),
  }),
} satisfies Handlers;
