import Big from 'big.js';
import { expect } from 'vitest';
import { jobs } from '#server/wiring/jobs';
import type { PeriodQuery } from '#shared/reports/book-calls';
import { openShift } from '../support/claims';
import { emptyOffice, plan } from '../support/founding';
import type { TestOffice } from '../support/office';
import { BUY, saved, SELL, USD } from '../support/price-list';

export const total = (amounts: string[]) =>
  amounts.reduce((all, one) => all.plus(one), new Big(0)).toFixed(2);
export const keepDays = (office: TestOffice) => jobs['kept days'].run(office.service);

/** A Moscow office on 10 November 2036, with a shift open, and 1,000,000 RUB and 1,000 USD in its till. */
export async function smallOffice() {
  const office = await emptyOffice();
  /** Logins do not last for months. */
  async function goTo(time: string) {
    office.now = new Date(time).toISOString();
    office.cashier = office.manager = await office.signIn('owner@example.com', 'a long password');
  }
  await goTo('2036-11-10T09:00Z');
  const dealing = { ...plan.dealing!, directions: [BUY, SELL, ...plan.dealing!.directions.slice(1)] };
  const money = { USDTTRC20: plan.money!.USDTTRC20! };
  await office.manager.call('founding.found', { body: { ...plan, dealing, money } });
  await saved(office, [USD], { confirm: true });
  const shift = await openShift(office.manager);

  const putIn = (currency: string, amount: string) =>
    office.manager.call('office.adjustReserve', { params: { currency }, body: { amount, reason: 'Mine' } });
  const move = (kind: 'top_up' | 'collection', currency: string, amount: string) =>
    office.manager.call('desk.moveCash', { body: { kind, currency, amount, party: 'Owner' } });
  for (const [currency, amount] of [
    ['CASHRUB', '1000000'],
    ['CASHUSD', '1000'],
  ] as const) {
    await putIn(currency, amount);
    await move('top_up', currency, amount);
  }
  return {
    office,
    shift,
    goTo,
    putIn,
    list: (buy: string, sell: string) => saved(office, [{ asset: 'USD', buy, sell }], { confirm: true }),
    buy: (give: string, get: string) => office.manager.call('desk.deal', { body: { ...BUY, give, get } }),
    sell: (get: string, give: string) => office.manager.call('desk.deal', { body: { ...SELL, give, get } }),
    undo: ({ id }: { id: number }) =>
      office.manager.call('desk.reverseDeal', { params: { id }, body: { reason: 'Mistake' } }),
    spend: async (amount: string, category: 'rent' | 'wages' = 'rent') => {
      await move('collection', 'CASHRUB', amount);
      const paid = { currency: 'CASHRUB', amount };
      return office.manager.call('office.book', { body: { kind: 'expense', paid, note: 'Paid', category } });
    },
    dollars: async () => (await office.manager.call('office.position')).find(({ asset }) => asset === 'USD')!,
  };
}

/** The profit report, once it has been held against itself, the balance sheet and the entries behind it. */
export async function provenProfit({ manager }: TestOffice, query: PeriodQuery) {
  const profit = await manager.call('office.profit', { query });
  const { worthAtStart, worthAtEnd, capital, margin, revaluation, costs, net } = profit;
  expect(new Big(worthAtEnd).minus(worthAtStart).minus(capital).toFixed(2)).toBe(net);
  expect(new Big(margin).plus(revaluation).minus(costs).toFixed(2)).toBe(net);
  for (const split of [
    profit.marginByBranch,
    profit.marginByCashier,
    profit.marginByDirection,
    profit.marginByChannel,
  ])
    expect(total(split.map((row) => row.margin))).toBe(margin);
  expect(total(profit.costsByKind.map(({ value }) => value))).toBe(costs);
  expect(total(profit.revaluationByAsset.map(({ value }) => value))).toBe(revaluation);
  expect((await manager.call('office.balanceSheet', { query: { day: profit.to } })).worth).toBe(worthAtEnd);

  for (const figure of ['margin', 'costs', 'capital'] as const) {
    const { results } = await manager.call('office.figureEntries', {
      query: { ...query, figure, size: 100 },
    });
    expect(total(results.map(({ value }) => value)), figure).toBe(profit[figure]);
  }
  for (const { asset, value } of profit.revaluationByAsset) {
    const days = await manager.call('office.revaluationDays', { params: { asset }, query });
    expect(total(days.map((day) => day.value)), asset).toBe(value);
  }
  return profit;
}
