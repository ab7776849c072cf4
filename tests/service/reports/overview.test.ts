import { expect, test } from 'vitest';
import { countsOf } from '../desk/support';
import { complete, openShift, payOut, place, receive } from '../support/claims';
import { openOffice, type TestOffice } from '../support/office';

const DAY = 86_400;
const today = async ({ manager }: TestOffice) =>
  (await manager.call('office.overview', { query: { days: 1 } })).total;
const lastTwoDays = async ({ manager }: TestOffice) =>
  (await manager.call('office.overview', { query: { days: 2 } })).days.map(({ exchanges }) => exchanges);

test('only a manager sees the overview, with every day of its period', async () => {
  const office = await openOffice();
  expect((await office.manager.call('office.overview')).days).toHaveLength(30);
  expect((await office.cashier.refusal('office.overview')).status).toBe(403);
});

test('a completed claim counts at book rates, and an unfinished one does not', async () => {
  const office = await openOffice();
  await complete(office, office.guest);
  await receive(office, await place(office.guest));
  expect(await today(office)).toEqual({
    exchanges: 1,
    turnover: '92500.00',
    earnings: '1417.50',
    revaluation: '0.00',
    costs: '0.00',
    net: '1417.50',
  });
  expect(await office.manager.call('office.waiting')).toMatchObject({ payouts: 1 });
});

test('a bounce and a reversal count against their own day, and leave the earlier one as it was', async () => {
  const office = await openOffice();
  const claim = await complete(office, office.guest);
  const { params } = claim;
  office.pass(DAY);
  expect(await lastTwoDays(office)).toEqual([1, 0]);
  await office.manager.call('office.bounce', { params, body: { reason: 'Card closed' } });
  expect(await lastTwoDays(office)).toEqual([1, -1]);
  await payOut(office, claim);
  expect(await lastTwoDays(office)).toEqual([1, 0]);
  await office.manager.call('office.reverse', { params, body: { reason: 'Mistake' } });
  expect(await office.manager.call('office.overview', { query: { days: 2 } })).toMatchObject({
    total: { exchanges: 0, turnover: '0.00', earnings: '0.00' },
    directions: [],
  });
});

test('a walk-in deal counts until it is reversed', async () => {
  const office = await openOffice();
  await openShift(office.manager);
  const { id } = await office.manager.call('desk.deal', {
    body: { from: 'CASHUSD', to: 'CASHRUB', give: '100', get: '9157' },
  });
  expect(await today(office)).toMatchObject({ exchanges: 1, turnover: '9250.00', earnings: '93.00' });
  await office.manager.call('desk.reverseDeal', { params: { id }, body: { reason: 'Mistake' } });
  expect(await today(office)).toMatchObject({ exchanges: 0, earnings: '0.00' });
});

test('a referral reward is a cost of its day until it is taken back', async () => {
  const office = await openOffice();
  const { params } = await complete(office, await office.signIn('invited@example.com'));
  expect(await today(office)).toMatchObject({ earnings: '1417.50', costs: '277.50', net: '1140.00' });
  office.pass(DAY);
  await office.manager.call('office.reverse', { params, body: { reason: 'Mistake' } });
  const { total } = await office.manager.call('office.overview', { query: { days: 2 } });
  expect([total.costs, (await today(office)).costs]).toEqual(['0.00', '-277.50']);
});

test("a till's shortage is a cost and its surplus a gain, at book rates", async () => {
  const office = await openOffice();
  const { id } = await openShift(office.cashier);
  const counts = countsOf({ CASHUSD: '19990', CASHRUB: '2000025' });
  await office.cashier.call('desk.closeShift', { params: { id }, body: { counts } });
  expect(await today(office)).toMatchObject({ costs: '900.00', net: '-900.00' });
  expect((await office.manager.call('office.bookings')).count).toBe(0);
});
