import { expect, test } from 'vitest';
import { later } from '#server/clock';
import type { CallInput } from '#shared/api/table';
import { situationOf } from '#shared/claims/situations';
import { payOut, place, receive, TRON_ADDRESS } from '../support/claims';
import type { Client } from '../support/client';
import { accountIn } from '../support/lines';
import { openOffice } from '../support/office';

type Meaning = CallInput<'desk.explainPayment'>['body'];
const on = <B>({ id }: { id: number }, body: B) => ({ params: { id }, body });
const explain = (client: Client, line: { id: number }, meaning: Meaning) =>
  client.call('desk.explainPayment', on(line, meaning));
const why = { reason: 'A mistake' };

async function start(currency = 'SBERRUB') {
  const office = await openOffice();
  const balances = async () =>
    (await office.manager.call('office.moneyAccounts')).map(({ balance }) => balance);
  return {
    office,
    balances,
    account: await accountIn(office, currency),
    guest: office.guest,
    cashier: office.cashier,
    manager: office.manager,
  };
}

test('a cashier gives a line to a claim once, and a manager can take it back for another', async () => {
  const { guest, cashier, manager, account } = await start('USDTTRC20');
  const [wrong, right] = [await place(guest), await place(guest)];
  const line = await account.post('1000');
  await explain(cashier, line, { as: 'claim', claimNumber: wrong.number });
  const again = on(line, { as: 'claim', claimNumber: right.number } as const);
  expect((await manager.refusal('desk.explainPayment', again)).code).toBe('wrong_status');
  expect((await cashier.refusal('desk.undoExplanation', on(line, why))).status).toBe(403);
  expect(await manager.call('desk.undoExplanation', on(line, why))).toMatchObject({
    state: 'unexplained',
    doubt: 'undone',
  });
  await cashier.call('desk.explainPayment', again);
  const statuses = [wrong, right].map(
    async ({ params }) => (await cashier.call('desk.claim', { params })).status,
  );
  expect(await Promise.all(statuses)).toEqual(['awaiting_payment', 'received']);
});

test.each<['in' | 'out', Meaning]>([
  ['in', { as: 'unmatched' }],
  ['in', { as: 'owner' }],
  ['out', { as: 'owner' }],
  ['out', { as: 'cost', category: 'rent' }],
])(
  'money %s that is explained as %o moves its account, and undoing moves it back',
  async (direction, meaning) => {
    const { cashier, manager, account, balances } = await start();
    const before = await balances();
    const line = await account.post('500', { direction });
    expect(await balances()).toEqual(before);
    if (meaning.as !== 'unmatched')
      expect((await cashier.refusal('desk.explainPayment', on(line, meaning))).status).toBe(403);
    expect(await explain(manager, line, meaning)).toMatchObject({ explanation: meaning.as, booked: true });
    const moves = (await balances()).map((balance, index) => Number(balance) - Number(before[index]));
    expect(moves.filter(Boolean)).toEqual([direction === 'in' ? 500 : -500]);
    await manager.call('desk.undoExplanation', on(line, why));
    expect(await balances()).toEqual(before);
  },
);

test('a transfer explains its other end, whether that is seen before or after', async () => {
  const { office, manager, cashier, account } = await start();
  const other = await manager.call('office.addDepositAccount', {
    params: { code: 'SBERRUB' },
    body: { account: '4111111111111111', holder: '' },
  });
  const arrive = (amount: string) =>
    cashier.call('payments.add', {
      body: { accountId: other.id, externalId: amount, direction: 'in', amount, at: office.now },
    });
  await arrive('990');
  await explain(manager, await account.post('1000', { direction: 'out' }), {
    as: 'transfer',
    accountId: other.id,
    amount: '990',
  });
  await explain(manager, await account.post('2000', { direction: 'out' }), {
    as: 'transfer',
    accountId: other.id,
  });
  await arrive('2000');
  const { results } = await cashier.call('desk.payments', { query: { accountId: other.id } });
  expect(results.map(({ explanation }) => explanation)).toEqual(['transfer', 'transfer']);
  expect((await manager.call('office.moneyAccounts')).find(({ id }) => id === other.id)!.balance).toBe(
    '2990.00',
  );
});

test('a line given to a claim that has its record is tied, and one whose record is mistyped is not booked beside it', async () => {
  const { office, guest, cashier, account } = await start('USDTTRC20');
  const [paid, twin] = [await place(guest), await place(guest)];
  await receive(office, paid);
  const line = await account.post('1000');
  expect(await explain(cashier, line, { as: 'claim', claimNumber: paid.number })).toMatchObject({
    booked: false,
  });
  await cashier.call('desk.undoExplanation', on(line, why));
  expect((await cashier.call('desk.claim', { params: paid.params })).status).toBe('received');

  await cashier.call('desk.receive', { params: twin.params, body: { amount: '100', reference: 'BANK-77' } });
  const mistyped = await account.post('1000', { externalId: 'BANK-77' });
  for (const meaning of [{ as: 'unmatched' }, { as: 'claim', claimNumber: twin.number }] as const)
    expect((await cashier.refusal('desk.explainPayment', on(mistyped, meaning))).code).toBe(
      'duplicate_reference',
    );
});

test('unmatched money takes its line along to a claim, which freezes if the line is dropped', async () => {
  const { guest, cashier, manager, account } = await start('USDTTRC20');
  const line = await account.see('t', '1000');
  await explain(cashier, line, { as: 'unmatched' });
  const { number, params } = await place(guest);
  const [payment] = (await cashier.call('desk.unmatched')).results;
  await cashier.call('desk.attachUnmatched', on(payment!, { claimNumber: number }));
  await account.drop('t');
  expect((await cashier.call('desk.claim', { params })).frozen).toBe(true);
  expect((await cashier.call('desk.paymentCounts')).alarming).toBe(1);
  expect(await manager.call('desk.undoExplanation', on(line, why))).toMatchObject({
    state: 'dropped',
    alarm: null,
  });
  expect((await cashier.call('desk.claim', { params })).received).toBe('0.000000');
});

test('unmatched money whose line is dropped is frozen until a manager has looked', async () => {
  const { guest, cashier, manager, account } = await start('USDTTRC20');
  const line = await account.see('t', '1000');
  await explain(cashier, line, { as: 'unmatched' });
  const { number } = await place(guest);
  const payment = (await cashier.call('desk.unmatched')).results[0]!;
  const back = on(payment, { account: TRON_ADDRESS, reference: 'back' });
  await account.drop('t');
  const refusals = [
    await cashier.refusal('desk.takeUnmatched', back),
    await cashier.refusal('desk.refundUnmatched', back),
    await cashier.refusal('desk.attachUnmatched', on(payment, { claimNumber: number })),
  ];
  expect(refusals.map(({ code }) => code)).toEqual(Array(3).fill('payment_gone'));
  await manager.call('office.dismissAlarm', on(line, why));
  expect((await cashier.call('desk.refundUnmatched', back)).state).toBe('refunded');
});

test('a replacement takes the place of a dropped line only by a person, and is not booked again', async () => {
  const { guest, cashier, account } = await start('USDTTRC20');
  const { number, params } = await place(guest);
  await account.see('a', '1000', { reference: 'a1'.repeat(32) });
  await account.drop('a');
  const again = await account.see('b', '1000', { reference: 'b2'.repeat(32), purpose: `OB-${number}` });
  expect(again.doubt).toBe('maybe_recorded');
  await explain(cashier, again, {
    as: 'recorded',
    transactionId: again.suggestions[0]!.recorded!.transactionId,
  });
  expect((await account.line('a')).alarm).toBeNull();
  expect((await cashier.call('desk.claim', { params })).receipts).toHaveLength(1);
});

test('what a payout has followed cannot be undone, and its alarm ends when a manager says so', async () => {
  const { office, guest, manager, account } = await start('USDTTRC20');
  const claim = await place(guest);
  const line = await account.see('t', '1000');
  await payOut(office, claim);
  await account.drop('t');
  expect((await manager.refusal('desk.undoExplanation', on(line, why))).code).toBe('wrong_status');
  expect((await manager.call('office.dismissAlarm', on(line, why))).alarm).toBeNull();
});

test('a payout that was wrongly taken from a line is owed again, and the customer hears of no bounce', async () => {
  const { office, guest, cashier, manager, account } = await start();
  const claim = await place(guest);
  await receive(office, claim);
  const line = await account.post(claim.get, { direction: 'out' });
  await explain(cashier, line, { as: 'claim', claimNumber: claim.number });
  await manager.call('desk.undoExplanation', on(line, why));
  expect(situationOf(await claim.owner.call('claims.get', { params: claim.params }))).toBe('sending');
  await cashier.call('desk.take', { params: claim.params });
  expect(await explain(cashier, line, { as: 'claim', claimNumber: claim.number })).toMatchObject({
    booked: true,
  });
});

test('what the opening balance counts leaves the inbox at once, and books nothing', async () => {
  const { office, manager, account, balances } = await start();
  const before = await balances();
  const lines = [];
  for (const days of [30, 20, 10])
    lines.push(await account.post('1', { at: later(office.now, -days * 86_400) }));
  await explain(manager, lines[1]!, { as: 'earlier', andOlder: true });
  expect((await account.lines()).map(({ explanation }) => explanation)).toEqual([null, 'earlier', 'earlier']);
  expect(await balances()).toEqual(before);
});

test('a line that is being confirmed, or went the wrong way, cannot be explained', async () => {
  const { manager, account } = await start();
  const confirming = await account.see('t', '5', { confirmations: { had: 0, needed: 1 } });
  expect((await manager.refusal('desk.explainPayment', on(confirming, { as: 'unmatched' }))).code).toBe(
    'wrong_status',
  );
  const cost = on(await account.post('5'), { as: 'cost', category: 'rent' } as const);
  expect((await manager.refusal('desk.explainPayment', cost)).status).toBe(400);
});
