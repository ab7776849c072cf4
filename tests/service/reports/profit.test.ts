import Big from 'big.js';
import { expect, test } from 'vitest';
import { addDays } from '#shared/reports/period';
import { countsOf } from '../desk/support';
import { complete, openShift, payOut, place, receive } from '../support/claims';
import { openOffice } from '../support/office';
import { keepDays, provenProfit, smallOffice, total } from './support';

const on = (day: string) => ({ from: day, to: day });

test('two deals, a fall in the price and an expense add up to the change in worth', async () => {
  const { office, goTo, buy, sell, list, spend } = await smallOffice();
  await goTo('2036-11-11T09:00Z');
  await buy('500', '46900');
  await sell('200', '19040');
  await list('89.30', '90.70');
  await spend('1000');
  const profit = await provenProfit(office, on('2036-11-11'));
  expect(profit).toMatchObject({
    worthAtStart: '1094500.00',
    worthAtEnd: '1088140.00',
    capital: '0.00',
    margin: '490.00',
    revaluation: '-5850.00',
    costs: '1000.00',
    net: '-6360.00',
    storedUntil: null,
    marginByDirection: [
      { from: 'CASHUSD', to: 'CASHRUB', margin: '350.00' },
      { from: 'CASHRUB', to: 'CASHUSD', margin: '140.00' },
    ],
    revaluationByAsset: [{ asset: 'USD', closingAmount: '1300', rounding: '0.00' }],
    costsByKind: [{ kind: 'rent', value: '1000.00' }],
  });
  expect(await provenProfit(office, { month: '2036-11' })).toMatchObject({
    worthAtStart: '0.00',
    capital: '1094500.00',
    net: '-6360.00',
  });
  expect((await office.manager.call('office.overview', { query: { days: 1 } })).total).toEqual({
    exchanges: 2,
    turnover: '66290.00',
    earnings: '490.00',
    revaluation: '-5850.00',
    costs: '1000.00',
    net: '-6360.00',
  });
  await keepDays(office);
  expect(await provenProfit(office, on('2036-11-11'))).toEqual(profit);
});

test("a month ends at the office's midnight", async () => {
  const { office, goTo, buy, list } = await smallOffice();
  await goTo('2036-11-30T20:59:59.999Z');
  await buy('100', '9380');
  await goTo('2036-11-30T21:00Z');
  await buy('200', '18760');
  await list('94.80', '96.20');
  expect(await provenProfit(office, { month: '2036-11' })).toMatchObject({
    margin: '70.00',
    revaluation: '0.00',
  });
  expect(await provenProfit(office, {})).toMatchObject({
    from: '2036-12-01',
    margin: '140.00',
    revaluation: '1300.00',
  });
});

test('a deal reversed after the price has moved leaves neither margin nor revaluation', async () => {
  const { office, buy, list, undo } = await smallOffice();
  const deal = await buy('500', '46900');
  await list('89.30', '90.70');
  await undo(deal);
  expect(await provenProfit(office, {})).toMatchObject({
    margin: '0.00',
    revaluation: '-4500.00',
    marginByCashier: [],
  });
});

test('revaluation is what each price move did to the holding of its moment, however the days are kept', async () => {
  const { office, goTo, putIn } = await smallOffice();
  let [held, price, expected] = [new Big(0), new Big('92.5'), new Big(0)];
  for (let step = 1; step <= 24; step++) {
    if (step % 5 === 0) await goTo(`2036-11-${10 + step / 5}T09:00Z`);
    if (step % 7 === 0) await keepDays(office);
    const amount = new Big(step % 3 ? 731 : -217).plus(new Big(step * 104_729).div(1e6));
    await putIn('USDTTRC20', amount.toFixed());
    held = held.plus(amount);
    const next = new Big(90).plus(new Big((step * 7919) % 50_000).div(1e4));
    await office.manager.call('office.setMarketPrices', {
      body: { prices: [{ asset: 'USDT', price: next.toFixed() }], confirm: true },
    });
    [expected, price] = [expected.plus(held.times(next.minus(price))), next];
  }
  const { revaluationByAsset, net } = await provenProfit(office, { month: '2036-11' });
  const { value, rounding } = revaluationByAsset.find(({ asset }) => asset === 'USDT')!;
  expect(new Big(value).minus(rounding).toFixed(2)).toBe(expected.toFixed(2));
  const days = Array.from({ length: 5 }, (_, index) => on(addDays('2036-11-10', index)));
  const daily = await Promise.all(days.map((query) => office.manager.call('office.profit', { query })));
  expect(total(daily.map((day) => day.net))).toBe(net);
});

test('claims, bounces, rewards, fees, restocks and till differences each find their line', async () => {
  const office = await openOffice();
  const { manager, cashier } = office;
  office.pass(86_400);
  const today = on((await manager.call('office.bookCalendar')).today);
  const rewarded = await complete(office, await office.signIn('invited@example.com'));
  await manager.call('office.bounce', { params: rewarded.params, body: { reason: 'Card closed' } });
  await payOut(office, rewarded);
  await receive(office, await place(office.guest));
  const { id, till } = await openShift(cashier);
  await cashier.call('desk.deal', { body: { from: 'CASHUSD', to: 'CASHRUB', give: '100', get: '9157' } });
  const counts = countsOf({ CASHUSD: '20090', CASHRUB: '1990843' });
  await cashier.call('desk.closeShift', { params: { id }, body: { counts } });
  const sum = (currency: string, amount: string) => ({ currency, amount });
  for (const body of [
    { kind: 'restock', paid: sum('SBERRUB', '93000'), got: sum('USDTTRC20', '1000') },
    { kind: 'transfer', paid: sum('USDTTRC20', '100'), got: sum('USDTERC20', '99') },
    { kind: 'transfer', paid: sum('SBERRUB', '100'), got: sum('SBPRUB', '100') },
    { kind: 'payout_fee', paid: sum('SBERRUB', '30') },
  ] as const)
    await manager.call('office.book', { body });

  const profit = await provenProfit(office, today);
  expect(profit).toMatchObject({
    revaluation: '0.00',
    marginByChannel: [
      { channel: 'online', exchanges: 1, margin: '1417.50' },
      { channel: 'desk', exchanges: 1, margin: '93.00' },
    ],
    marginByBranch: [{ branchId: null }, { branchId: till.branchId }],
    marginByCashier: [{ exchanges: 2, margin: '1510.50' }],
    costsByKind: [
      { kind: 'bank', value: '122.50' },
      { kind: 'restocks', value: '500.00' },
      { kind: 'rewards', value: '277.50' },
      { kind: 'differences', value: '925.00' },
    ],
  });
  const online = await manager.call('office.figureEntries', {
    query: { ...today, figure: 'margin', branchId: 0 },
  });
  expect(online.results.map(({ reversal, value, claimUuid }) => [reversal, value, claimUuid])).toEqual([
    [false, '1417.50', rewarded.uuid],
    [true, '-1417.50', rewarded.uuid],
    [false, '1417.50', rewarded.uuid],
  ]);
});

test("a figure's entries come by pages across days, newest first", async () => {
  const { office, goTo, buy } = await smallOffice();
  for (let deal = 1; deal <= 7; deal++) {
    if (deal % 3 === 0) await goTo(`2036-11-${10 + deal}T09:00Z`);
    if (deal === 5) await keepDays(office);
    await buy(String(deal * 20), String(deal * 1876));
  }
  const page = (page: number) =>
    office.manager.call('office.figureEntries', { query: { figure: 'margin', page, size: 3 } });
  const pages = [await page(1), await page(2), await page(3), await page(4)];
  expect(pages.map(({ results }) => results.map(({ value }) => Number(value) / 14))).toEqual([
    [7, 6, 5],
    [4, 3, 2],
    [1],
    [],
  ]);
  expect(pages[3]).toMatchObject({ count: 7, total: '392.00' });
});

test('a period that is not one is refused by its field, and a cashier sees no report', async () => {
  const { manager, cashier } = await openOffice();
  for (const [field, query] of [
    ['to', { from: '2026-03-02', to: '2026-03-01' }],
    ['to', { from: '2026-03-02' }],
    ['from', on('2026-02-30')],
    ['month', { month: '2026-13' }],
    ['month', { ...on('2026-03-02'), month: '2026-03' }],
  ] as const)
    expect((await manager.refusal('office.profit', { query })).fields).toHaveProperty(field);
  const all = await manager.call('office.profit', { query: { from: '0000-01-01', to: '9999-12-31' } });
  expect(all.worthAtStart).toBe('0.00');
  expect((await cashier.refusal('office.profit')).status).toBe(403);
});

test('kept days that differ from the ledger are reported, and then kept anew', async () => {
  const { office, buy } = await smallOffice();
  await buy('500', '46900');
  await keepDays(office);
  const problems = async () => (await office.manager.call('office.checkLedger')).problems;
  expect(await problems()).toEqual([]);
  await office.service.transact(({ db }) =>
    db
      .updateTable('keptDays')
      .set((eb) => ({ totals: eb.fn('replace', ['totals', eb.val('"35000"'), eb.val('"35001"')]) }))
      .execute(),
  );
  expect(await problems()).toEqual([expect.stringContaining('totals of 2036-11-10')]);
  await keepDays(office);
  expect([await problems(), (await office.manager.call('office.profit')).margin]).toEqual([[], '350.00']);
});

test('damaged balances make a report say what to do, and the check of the ledger mends them', async () => {
  const { office } = await smallOffice();
  await keepDays(office);
  await office.service.transact(({ db }) =>
    db.updateTable('keptDays').set({ closing: '{"balances":[],"capital":"0"}' }).execute(),
  );
  expect((await office.manager.refusal('office.overview', { query: {} })).code).toBe('unbalanced');
  await office.manager.call('office.checkLedger');
  await provenProfit(office, {});
});

test('a new time zone, a clock put back and a currency added late leave every period adding up', async () => {
  const { office, goTo, list, buy, putIn } = await smallOffice();
  await goTo('2036-12-01T01:00Z');
  await list('89.30', '90.70');
  await buy('330', '29469');
  await keepDays(office);
  await office.service.transact(async (tx) => {
    await tx.db.updateTable('branches').set({ timeZone: 'America/Los_Angeles' }).execute();
    tx.notify({ topic: 'catalogue', to: ['everyone'] });
  });
  await goTo('2036-12-01T01:01Z');
  await list('91.11', '92.22');
  await buy('100', '9111');
  const tiny = { code: 'TINY', name: 'Tiny', nameEn: '', asset: 'TINY', kind: 'crypto', scale: 8 } as const;
  await office.manager.call('office.addCurrency', { body: { ...tiny, bookRate: '0.000000000000000007' } });
  await goTo('2036-10-05T09:00Z');
  await putIn('TINY', '1234567.12345678');
  await list('90.01', '90.04');
  await buy('100', '9001');
  for (const now of ['2036-10-05T09:01Z', '2036-12-02T09:00Z']) {
    await goTo(now);
    for (const month of ['2036-10', '2036-11', '2036-12']) await provenProfit(office, { month });
    await office.manager.call('office.overview', { query: {} });
    await office.manager.call('office.position');
    await keepDays(office);
  }
  expect((await office.manager.call('office.checkLedger')).problems).toEqual([]);
});
