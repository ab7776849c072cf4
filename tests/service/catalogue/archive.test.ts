import { expect, test } from 'vitest';
import { CARD, newClaimOf, openShift, place, receive } from '../support/claims';
import { emptyOffice, plan } from '../support/founding';
import { openOffice } from '../support/office';

const away = { archived: true };
const back = { archived: false };
const tver = { name: 'Тверь', address: 'Советская, 1', timeZone: 'Europe/Moscow' };
const english = { 'accept-language': 'en' };

test('a currency is archived once its money and claims are gone, and late money brings it back', async () => {
  const office = await emptyOffice();
  const { guest } = office;
  const manager = office.manager.with(english);
  await manager.call('founding.found', { body: plan });
  const params = { code: 'USDTTRC20' };
  const adjust = (amount: string) =>
    manager.call('office.adjustReserve', {
      params: { currency: params.code },
      body: { amount, reason: 'Test' },
    });
  const claim = await place(guest, { give: '100' });
  await adjust('5');
  expect((await manager.refusal('office.archiveCurrency', { params, body: away })).detail).toBe(
    `This cannot be archived yet, because of money: 5 USDT; open claims ${claim.number}.`,
  );

  await adjust('-5');
  await claim.owner.call('claims.cancel', { params: claim.params });
  await manager.call('office.archiveCurrency', { params, body: away });
  await manager.call('office.archiveCurrency', { params, body: away });
  const { currencies, directions } = await guest.call('calculator.directions');
  const seen = [
    currencies,
    directions,
    await guest.call('calculator.reserves'),
    await manager.call('office.reserves'),
  ];
  expect(JSON.stringify(seen)).not.toContain('USDT');
  expect((await guest.call('calculator.settings')).archivedCurrencies).toMatchObject([params]);
  expect(await claim.owner.call('claims.get', { params: claim.params })).toMatchObject({
    give: '100.000000',
  });

  await receive(office, claim);
  expect((await guest.call('calculator.settings')).archivedCurrencies).toEqual([]);
  expect((await guest.call('calculator.directions')).directions).toEqual(directions);
});

test('a till and its branch are archived once they are empty and closed, and come back', async () => {
  const office = await openOffice();
  const { cashier, guest } = office;
  const manager = office.manager.with(english);
  const params = { id: (await manager.call('office.addBranch', { body: tver })).id };
  const offered = async () => (await guest.call('calculator.settings')).branches.map(({ name }) => name);
  expect(await offered()).toEqual(['Obmen City']);
  const till = { id: (await manager.call('office.addTill', { params, body: { name: 'Окно' } })).id };
  expect(await offered()).toEqual(['Obmen City', 'Тверь']);

  const adjust = (amount: string) =>
    manager.call('office.adjustReserve', {
      params: { currency: 'CASHUSD' },
      body: { amount, reason: 'Test', branchId: params.id },
    });
  await adjust('70');
  const shift = await openShift(cashier, 2);
  const wish = { from: 'CASHUSD', give: '100', branchId: params.id };
  const claim = await place(guest, wish);
  const rest = `open claims ${claim.number}; open shifts: Окно (cashier@example.com).`;
  expect((await manager.refusal('office.archiveBranch', { params, body: away })).detail).toContain(
    `of money: 70 USD (Тверь); ${rest}`,
  );
  expect((await manager.refusal('office.archiveTill', { params: till, body: away })).detail).toContain(
    `of ${rest}`,
  );

  await adjust('-70');
  await claim.owner.call('claims.cancel', { params: claim.params });
  await cashier.call('desk.closeShift', { params: { id: shift.id }, body: { counts: shift.till.balances } });
  const opening = { body: { tillId: till.id, counts: [] } };
  for (const [call, named] of [
    ['office.archiveTill', till],
    ['office.archiveBranch', params],
  ] as const) {
    await manager.call(call, { params: named, body: away });
    expect(await offered()).toEqual(['Obmen City']);
    expect(await cashier.call('desk.tills')).toHaveLength(2);
    expect(await cashier.call('desk.tills', { query: { show: 'all' } })).toHaveLength(3);
    expect((await cashier.refusal('desk.openShift', opening)).fields).toHaveProperty('tillId');
    expect(await cashier.call('desk.report', { params: { id: shift.id } })).toMatchObject({
      shift: { branch: tver },
    });
    await manager.call(call, { params: named, body: back });
    expect(await offered()).toHaveLength(2);
  }

  await manager.call('office.archiveBranch', { params, body: away });
  expect(
    (await guest.refusal('claims.place', { body: await newClaimOf(guest, wish) })).fields,
  ).toHaveProperty('branchId');
  expect(await place(guest, { ...wish, branchId: undefined })).toMatchObject({
    branch: { name: 'Obmen City' },
  });
  expect(await manager.refusal('office.archiveBranch', { params: { id: 1 }, body: away })).toMatchObject({
    code: 'last_branch',
  });
});

test('a direction is offered only while it can be paid into', async () => {
  const { manager, guest } = await emptyOffice();
  await manager.call('founding.found', { body: { ...plan, money: {} } });
  const sources = async () => (await guest.call('calculator.directions')).directions.map(({ from }) => from);
  expect(await sources()).toEqual(['CASHUSD']);
  const { id } = await manager.call('office.addDepositAccount', {
    params: { code: 'SBERRUB' },
    body: { account: CARD },
  });
  expect(await sources()).toEqual(['CASHUSD', 'SBERRUB']);
  const [till] = await manager.call('desk.tills');
  await manager.call('office.archiveTill', { params: { id: till!.id }, body: away });
  expect(await sources()).toEqual(['SBERRUB']);
  await manager.call('office.changeDepositAccount', { params: { id }, body: { enabled: false } });
  expect(await sources()).toEqual([]);
});
