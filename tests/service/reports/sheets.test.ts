import { expect, test } from 'vitest';
import type { TestOffice } from '../support/office';
import { BUY } from '../support/price-list';
import { keepDays, provenProfit, smallOffice } from './support';

const month = '2036-11';

test('the sheets show each vault and till as it stood, at the price of that day', async () => {
  const { office, goTo, buy, sell, list, putIn } = await smallOffice();
  await goTo('2036-11-11T09:00Z');
  await buy('500', '46900');
  await sell('200', '19040');
  await goTo('2036-11-12T09:00Z');
  await list('89.30', '90.70');
  await putIn('CASHUSD', '7');
  const day = '2036-11-11';
  expect(await office.manager.call('office.balanceSheet', { query: { day } })).toMatchObject({
    held: [
      { kind: 'till', name: 'Главное, Касса 1', currency: 'CASHRUB', amount: '972140.00' },
      { kind: 'till', currency: 'CASHUSD', amount: '1300.00', price: '94.5', value: '122850.00' },
    ],
    owed: [],
    worth: '1094990.00',
    capital: '1094500.00',
    earned: '490.00',
  });
  const { rows } = await office.manager.call('office.turnoverSheet', { query: { from: day, to: day } });
  expect(rows).toMatchObject([
    { currency: 'CASHRUB', opening: '1000000.00', in: '19040.00', out: '46900.00', closing: '972140.00' },
    { currency: 'CASHUSD', opening: '1000.00', in: '500.00', out: '200.00', closing: '1300.00' },
  ]);
  const query = {
    from: day,
    to: day,
    figure: 'account',
    account: rows[1]!.account,
    currency: 'CASHUSD',
  } as const;
  expect(await office.manager.call('office.figureEntries', { query })).toMatchObject({
    total: '300.00',
    results: [{ value: '-200.00' }, { value: '500.00' }],
  });
});

test('an entry made under a wrong clock misplaces nothing but itself', async () => {
  const { office, goTo, buy } = await smallOffice();
  await goTo('2036-12-05T09:00Z');
  await buy('100', '9380');
  await keepDays(office);
  await goTo('2036-11-20T09:00Z');
  await buy('200', '18760');
  await goTo('2036-12-06T09:00Z');
  await keepDays(office);
  expect((await provenProfit(office, { month })).margin).toBe('140.00');
  expect(await provenProfit(office, {})).toMatchObject({ margin: '70.00', worthAtEnd: '1094710.00' });
});

const november = ({ manager }: TestOffice) =>
  Promise.all([
    manager.call('office.profit', { query: { month } }),
    manager.call('office.turnoverSheet', { query: { month } }),
    manager.call('office.balanceSheet', { query: { day: '2036-11-30' } }),
  ]);

test("nothing that happens later changes a closed month's reports", async () => {
  const { office, shift, goTo, buy, list, spend, undo } = await smallOffice();
  await goTo('2036-11-30T20:00Z');
  const [deal, rent] = [await buy('500', '46900'), await spend('1000')];
  await goTo('2036-11-30T22:00Z');
  await office.manager.call('office.closeMonth', { body: { month } });
  const closed = await november(office);
  expect(closed[0]).toMatchObject({ closed: true, margin: '350.00', costs: '1000.00' });

  const paper = { ...BUY, give: '100', get: '9380', reference: 'A1', madeAt: '2036-11-30T19:00:00Z' };
  await office.manager.call('office.paperDeal', { params: { id: shift.id }, body: paper });
  await undo(deal);
  await office.manager.call('office.reverseBooking', {
    params: { id: rent.id },
    body: { reason: 'It was wages' },
  });
  await spend('1000', 'wages');
  const [branch] = await office.manager.call('office.branches');
  const moved = { ...branch!, timeZone: 'America/New_York' };
  await office.manager.call('office.changeBranch', { params: { id: branch!.id }, body: moved });
  await buy('20', '1876');
  await goTo('2036-11-15T09:00Z');
  await buy('20', '1876');
  await list('89.30', '90.70');
  const rebase = await office.manager.refusal('office.changeBaseCurrency', { body: { asset: 'USD' } });
  expect(rebase.code).toBe('money_has_moved');
  await keepDays(office);

  expect(await november(office)).toEqual(closed);
  expect(await provenProfit(office, { month: '2036-12' })).toMatchObject({
    margin: '-252.00',
    costsByKind: [
      { kind: 'rent', value: '-1000.00' },
      { kind: 'wages', value: '1000.00' },
    ],
  });
});

test('a month is closed only when it is over and has books, and closing it again does nothing', async () => {
  const { office, goTo } = await smallOffice();
  const refusal = async (month: string) =>
    (await office.manager.refusal('office.closeMonth', { body: { month } })).code;
  expect([await refusal('2036-11'), await refusal('2036-10')]).toEqual([
    'month_not_over',
    'nothing_to_close',
  ]);
  await goTo('2037-01-05T09:00Z');
  for (const month of ['2036-12', '2036-12', '2036-11'])
    expect((await office.manager.call('office.closeMonth', { body: { month } })).closedThrough).toBe(
      '2036-12-31',
    );
});
