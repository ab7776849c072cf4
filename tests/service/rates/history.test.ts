import { expect, test } from 'vitest';
import { later } from '#server/clock';
import { setDirection } from '#server/rates/directions';
import { thinHistory } from '#server/rates/history';
import { openOffice, type TestOffice } from '../support/office';
import { change, USDT_RUB } from '../support/rates';

const historyOf = (office: TestOffice, period: 'day' | 'week' | 'month') =>
  office.guest.call('calculator.history', { params: USDT_RUB, query: { period } });

test("the demo has a month of history that ends at today's rate", async () => {
  const office = await openOffice();
  const month = await historyOf(office, 'month');
  expect(new Set(month.map(({ out }) => out)).size).toBeGreaterThan(15);
  expect(month.at(-1)).toEqual({ at: office.now, in: '1', out: '91.1125' });
  expect(month.map(({ at }) => at)).toEqual(month.map(({ at }) => at).sort());
});

test('a period starts with the rate that stood then, and an hour keeps its last rate', async () => {
  const office = await openOffice();
  office.now = `${later(office.now, 100 * 86_400).slice(0, 10)}T12:10:00.000Z`;
  await office.service.transact(thinHistory);
  for (const out of ['90', '91']) await change(office, USDT_RUB, { rate: { in: '1', out }, margin: '0' });
  expect((await historyOf(office, 'day')).map(({ out }) => out)).toEqual(['91.1125', '91', '91']);

  await change(office, USDT_RUB, { enabled: false });
  expect((await office.guest.refusal('calculator.history', { params: USDT_RUB })).status).toBe(404);
});

test('a rate that moves every hour for two months leaves about two hundred rows', async () => {
  const office = await openOffice();
  const terms = { margin: '2', fee: '0', min: '1', max: '100', enabled: true };
  await office.service.transact(async (tx) => {
    for (let hour = 1; hour <= 60 * 24; hour++) {
      const rate = { in: '1', out: `90.${hour}` };
      await setDirection({ ...tx, now: later(tx.now, hour * 3600) }, USDT_RUB, { ...terms, rate }, null);
    }
  });
  office.pass(60 * 86_400);
  await office.service.transact(thinHistory);
  const rows = await office.service.database.reader
    .selectFrom('rateHistory')
    .select(['from', 'to'])
    .execute();
  const own = rows.filter(({ from, to }) => from === USDT_RUB.from && to === USDT_RUB.to);
  expect(own.length).toBeLessThanOrEqual(7 * 24 + 26);
  expect(rows.length - own.length).toBe(79);
  expect((await historyOf(office, 'week')).length).toBeGreaterThanOrEqual(7 * 24);
});
