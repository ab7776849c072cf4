import { expect, test } from 'vitest';
import { openShift } from '../support/claims';
import { cashIn, countsOf, deal, openDesk, SECOND_BRANCH, START } from './support';

const party = 'Guard';
const till = { id: 1 };

test('one order moves several currencies, on one paper', async () => {
  const { cashier } = await openDesk();
  const take = countsOf({ CASHUSD: '1000', CASHEUR: '500' });
  const order = await cashier.call('desk.orderCash', { body: { take, party } });
  expect(order).toMatchObject({
    kind: 'top_up',
    cash: [{ amount: '1000.00' }, { amount: '500.00' }],
  });
  expect(await cashIn(cashier)).toEqual({ ...START, CASHUSD: '21000.00', CASHEUR: '15500.00' });
});

test.each([
  ['a sum that is not there', { give: countsOf({ CASHUSD: '1', CASHEUR: '15001' }), party }],
  ['no sum', { party }],
  ['no carrier', { give: countsOf({ CASHUSD: '1' }) }],
  ['a currency both ways', { take: countsOf({ CASHUSD: '1' }), give: countsOf({ CASHUSD: '2' }), party }],
  ['taking from another till', { take: countsOf({ CASHUSD: '1' }), toTillId: 2 }],
  ['its own branch', { give: countsOf({ CASHUSD: '1' }), toBranchId: 1, party }],
])('an order with %s moves nothing', async (_, body) => {
  const { cashier, manager } = await openDesk();
  await openShift(manager, 1);
  await cashier.refusal('desk.orderCash', { body });
  expect(await cashIn(cashier)).toEqual(START);
});

test('several currencies go to another till in one transit', async () => {
  const { cashier, manager } = await openDesk();
  await openShift(manager, 1);
  await cashier.call('desk.orderCash', {
    body: { give: countsOf({ CASHUSD: '1', CASHEUR: '2' }), toTillId: 2 },
  });
  const [transit] = await manager.call('desk.transits');
  await manager.call('desk.acceptTransit', { params: { id: transit!.id } });
  expect(await cashIn(manager, 1)).toEqual({ ...START, CASHUSD: '20001.00', CASHEUR: '15002.00' });
});

test('one order fills and skims a till to its usual level, and the report shows both ways', async () => {
  const { cashier, manager, params } = await openDesk();
  await manager.call('office.setUsualLevel', { params: till, body: { levels: countsOf(START) } });
  await deal(cashier);
  const moves = async () => (await cashier.call('desk.usualLevel', { params: till })).map(({ move }) => move);
  expect(await moves()).toEqual(['18315.00', '-200.00', '0.00']);

  const body = { take: countsOf({ CASHRUB: '18315' }), give: countsOf({ CASHUSD: '200' }), party };
  expect((await cashier.call('desk.orderCash', { body })).cash).toHaveLength(2);
  expect(await moves()).toEqual(['0.00', '0.00', '0.00']);
  const { lines } = await cashier.call('desk.report', { params });
  expect(lines.map(({ expected }) => expected)).toEqual(Object.values(START));
});

test('a level is met only as far as the vault can', async () => {
  const { cashier, manager } = await openDesk();
  const vault = await manager.call('office.vault', { params: { id: 1 } });
  const { amount } = vault.find(({ currency }) => currency === 'CASHUSD')!;
  const levels = countsOf({ CASHUSD: String(Number(amount) + 20_500) });
  await manager.call('office.setUsualLevel', { params: till, body: { levels } });
  expect(await cashier.call('desk.usualLevel', { params: till })).toMatchObject([
    { move: amount, lacking: '500.00' },
  ]);
});

test("a level is not saved over a colleague's", async () => {
  const { manager } = await openDesk();
  const body = { levels: countsOf({ CASHUSD: '100' }), shown: { CASHUSD: null } };
  await manager.call('office.setUsualLevel', { params: till, body });
  expect(await manager.refusal('office.setUsualLevel', { params: till, body })).toMatchObject({
    code: 'changed_meanwhile',
    current: { CASHUSD: '100.00' },
  });
});

test('cash runs low only in a branch that stocks it: by its usual levels, or else by having held it', async () => {
  const { manager } = await openDesk();
  const { id: branchId } = await manager.call('office.addBranch', { body: SECOND_BRANCH });
  const params = await manager.call('office.addTill', { params: { id: branchId }, body: { name: 'Window' } });
  const level = async () =>
    (await manager.call('office.reserves')).find(
      (one) => one.branchId === branchId && one.currency === 'CASHUSD',
    )!.level;
  const usually = (amount: string) =>
    manager.call('office.setUsualLevel', {
      params: { id: params.id },
      body: { levels: countsOf({ CASHUSD: amount }) },
    });
  await manager.call('office.setLowMark', { params: { currency: 'CASHUSD' }, body: { amount: '1000' } });
  expect(await level()).toBe('enough');
  await usually('5000');
  expect(await level()).toBe('empty');

  await manager.call('office.setUsualLevel', { params: { id: params.id }, body: { levels: [] } });
  await manager.call('office.adjustReserve', {
    params: { currency: 'CASHUSD' },
    body: { amount: '10', reason: 'Float', branchId },
  });
  expect(await level()).toBe('low');
  await usually('0');
  expect(await level()).toBe('enough');
});
