import { expect, test } from 'vitest';
import { place, receive } from '../support/claims';
import { openOffice } from '../support/office';
import { keepDays, smallOffice, total } from './support';

test('buying moves the average cost by what was paid, and selling or a new price does not', async () => {
  const { office, goTo, buy, sell, list, dollars } = await smallOffice();
  await buy('1000', '93800');
  await keepDays(office);
  await sell('700', '66640');
  await goTo('2036-11-11T09:00Z');
  await list('89.30', '90.70');
  expect(await dollars()).toMatchObject({
    amount: '1300',
    averageCost: '94.15',
    value: '117000.00',
    revaluationToday: '-5850.00',
  });
  await sell('1300', '117910');
  expect((await dollars()).averageCost).toBeNull();
  await buy('100', '8930');
  expect((await dollars()).averageCost).toBe('89.3');
});

test('a reversed deal leaves the average cost as it was', async () => {
  const { buy, sell, undo, dollars } = await smallOffice();
  await undo(await buy('1000', '93800'));
  await undo(await sell('500', '47600'));
  expect(await dollars()).toMatchObject({ amount: '1000', averageCost: '94.5' });
});

test("a position joins an asset's rails, and keeps customers' money and open claims apart", async () => {
  const office = await openOffice();
  const read = () => office.manager.call('office.position');
  const tether = async () => (await read()).find(({ asset }) => asset === 'USDT')!;
  const before = await tether();
  await place(office.guest, { give: '300' });
  await receive(office, await place(office.guest));
  const after = await tether();
  const change = (figure: 'held' | 'owed' | 'amount' | 'pending') =>
    Math.round(+after[figure] - +before[figure]);
  expect((['held', 'owed', 'amount', 'pending'] as const).map(change)).toEqual([1000, 1000, 0, 1300]);
  const { worth } = await office.manager.call('office.balanceSheet');
  expect(total((await read()).map(({ value }) => value))).toBe(worth);
});

test('the manager is told past a limit, and a stale form does not overwrite it', async () => {
  const { office, buy, dollars } = await smallOffice();
  const params = { asset: 'USD' };
  const check = async () =>
    (await office.manager.call('office.health')).checks.find(({ name }) => name === 'positionLimits')!;
  await office.manager.call('office.setPositionLimit', { params, body: { limit: '1500' } });
  await buy('500', '46900');
  expect([(await dollars()).pastLimit, (await check()).state]).toEqual([false, 'ok']);
  await buy('20', '1876');
  expect((await dollars()).pastLimit).toBe(true);
  expect(JSON.stringify(await check())).toContain('1520 USD');

  const body = { limit: null, shown: { limit: null } };
  expect((await office.manager.refusal('office.setPositionLimit', { params, body })).code).toBe(
    'changed_meanwhile',
  );
  await office.manager.call('office.setPositionLimit', { params, body: { limit: null } });
  expect((await check()).state).toBe('off');
});
