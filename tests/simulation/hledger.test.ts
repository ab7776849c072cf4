import Big from 'big.js';
import { expect, test } from 'vitest';
import type { BalanceSheet } from '#shared/reports/book-calls';
import { addDays } from '#shared/reports/period';
import { hasHledger, Hledger } from '../service/exports/hledger';
import { simulate } from './simulation';

const JANUARY = { from: '2030-01-01', to: '2030-01-31' };
const LATER_DAYS = { from: '2030-01-12', to: '2030-01-25' };

test.skipIf(!hasHledger)('hledger agrees on every balance and on worth after a simulated month', async () => {
  expect.hasAssertions();
  await simulate(2, 1300, {
    days: 33,
    async atEnd(read) {
      for (const period of [JANUARY, LATER_DAYS]) {
        const hledger = new Hledger(await read('office.journal', { ...period, format: 'hledger' }));
        const opening = period === JANUARY ? [] : [addDays(period.from, -1)];
        for (const day of [...opening, '2030-01-20', period.to]) {
          const sheet: BalanceSheet = JSON.parse(await read('office.balanceSheet', { day }));
          const named = (side: string, sign: number) => (row: BalanceSheet['held'][number]) => [
            `${side}:${row.account}:${row.currency}`,
            new Big(row.amount).times(sign).toFixed(),
          ];
          const rows = [...sheet.held.map(named('assets', 1)), ...sheet.owed.map(named('liabilities', -1))];
          expect(rows.length).toBeGreaterThan(10);
          expect(hledger.balances(day), day).toEqual(Object.fromEntries(rows));
          expect(hledger.worth(day, 'RUB'), day).toBe(sheet.worth);
        }
      }
    },
  });
});
