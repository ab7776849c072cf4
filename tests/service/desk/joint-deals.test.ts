import { expect, test } from 'vitest';
import type { Client } from '../support/client';
import { cashIn, deal, MANAGER, openDesk, SELL_200_USD, START } from './support';

const CUSTOMER = { name: 'Test Customer', document: '0000 000001' };

async function lineOf(client: Client, from: string, to: string, side: { give: string } | { get: string }) {
  const { give, get } = await client.call('calculator.quote', { body: { from, to, ...side } });
  return { from, to, give, get };
}

/** The customer sells 200 dollars and buys 300 euros, and so owes roubles. */
async function openWithLines() {
  const desk = await openDesk();
  const euros = await lineOf(desk.cashier, 'CASHRUB', 'CASHEUR', { get: '300' });
  return { ...desk, euros, lines: [SELL_200_USD, euros], owed: Number(euros.give) - 18_315 };
}

test('several currencies make one receipt with net sums and change, and each line stays a deal', async () => {
  const { office, cashier, params, lines, owed } = await openWithLines();
  const tendered = { currency: 'CASHRUB', amount: '15000' };
  const { joint } = await cashier.call('desk.jointDeal', { body: { lines, tendered } });

  expect(joint!.cash.map(({ asset, amount }) => [asset, Number(amount)])).toEqual([
    ['USD', 200],
    ['RUB', owed],
    ['EUR', -300],
  ]);
  expect(Number(joint!.tender!.change)).toBe(15_000 - owed);
  expect(await cashIn(cashier)).toEqual({
    CASHRUB: (2_000_000 + owed).toFixed(2),
    CASHUSD: '20200.00',
    CASHEUR: '14700.00',
  });
  expect((await cashier.call('desk.report', { params })).documents).toEqual([{ kind: 'deal', count: 2 }]);
  const day = (await cashier.call('desk.ownShift')).shift!.day;
  const register = await office.manager.call('desk.register', { query: { from: day, to: day, size: 1 } });
  expect(register.results).toMatchObject([{ number: 2, kind: 'deal', joint }]);
  await deal(cashier);
  const found = await cashier.call('desk.register', { query: { from: day, to: day, search: String(owed) } });
  expect(found.results.map(({ number }) => number)).toEqual([2, 1]);
});

test('a line whose price has moved, or too little handed over, books nothing', async () => {
  const { cashier, euros, lines } = await openWithLines();
  const stale = await cashier.refusal('desk.jointDeal', {
    body: { lines: [SELL_200_USD, { ...euros, get: '305' }] },
  });
  expect(stale).toMatchObject({ code: 'rate_changed', line: 1 });
  for (const tendered of [
    { currency: 'CASHRUB', amount: '100' },
    { currency: 'CASHEUR', amount: '500' },
  ]) {
    const { fields } = await cashier.refusal('desk.jointDeal', { body: { lines, tendered } });
    expect(fields).toHaveProperty('tendered');
  }
  expect(await cashIn(cashier)).toEqual(START);
});

test('the till must hold the net of a currency, not each line', async () => {
  const { cashier, euros } = await openWithLines();
  const collection = { kind: 'collection', currency: 'CASHRUB', amount: '1980000', party: 'A' } as const;
  await cashier.call('desk.moveCash', { body: collection });
  const twice = [SELL_200_USD, SELL_200_USD];
  const refused = await cashier.refusal('desk.jointDeal', { body: { lines: twice } });
  expect(refused.code).toBe('insufficient_reserve');
  const { joint } = await cashier.call('desk.jointDeal', { body: { lines: [...twice, euros] } });
  expect(joint!.parts.map(({ number }) => number)).toEqual([1, 2, 3]);
});

test('the identity threshold counts the whole receipt', async () => {
  const { cashier, manager, lines } = await openWithLines();
  await manager.call('office.changeSettings', { body: { idThreshold: '40000' } });
  for (const body of lines) await cashier.call('desk.deal', { body });
  expect((await cashier.refusal('desk.jointDeal', { body: { lines } })).code).toBe('id_required');
  const { joint } = await cashier.call('desk.jointDeal', { body: { lines, customer: CUSTOMER } });
  expect(joint!.parts.map(({ deal }) => deal!.customer)).toEqual([CUSTOMER, CUSTOMER]);
});

test('one line can be reversed, and the rest together under an approval that names them', async () => {
  const { cashier, manager, lines } = await openWithLines();
  const { joint } = await cashier.call('desk.jointDeal', { body: { lines: [...lines, SELL_200_USD] } });
  const [first, second, third] = joint!.parts.map(({ deal }) => ({ id: deal!.id }));
  const one = await manager.call('desk.reverseDeal', { params: first!, body: { reason: 'A mistake' } });
  expect([one.reverses, one.joint]).toEqual([1, undefined]);

  const along = (...alongWith: number[]) => ({ params: second!, body: { reason: 'Left', alongWith } });
  expect((await manager.refusal('desk.reverseDeal', along(first!.id, third!.id))).code).toBe('wrong_status');
  expect((await manager.refusal('desk.reverseDeal', along(third!.id + 1))).fields).toHaveProperty(
    'alongWith',
  );

  async function approvedFor(...alongWith: number[]) {
    const action = { kind: 'reversal', dealId: second!.id, alongWith } as const;
    const { id: approvalId } = await cashier.call('desk.approve', { body: { ...MANAGER, action } });
    return { params: second!, body: { ...along(third!.id).body, approvalId, overdraw: false } };
  }
  expect((await cashier.refusal('desk.reverseDeal', await approvedFor())).code).toBe('approval_required');
  const rest = await cashier.call('desk.reverseDeal', await approvedFor(third!.id));
  expect(rest.joint!.parts.map(({ reverses }) => reverses)).toEqual([2, 3]);
  expect(await cashIn(cashier)).toEqual(START);
});
