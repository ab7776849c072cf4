import { expect, test } from 'vitest';
import { describeCurrency } from '#shared/catalogue/known-currencies';
import { CARD, newClaimOf, place } from '../support/claims';
import { emptyOffice, plan } from '../support/founding';

const EXCHANGE = 'rGWrZyQqhTp9Xu7G5Pkayo7bXjH4k4QYpf';
const OWN_WALLET = 'rHb9CJAWyB4rj91VRWn96DkukG4bwdtyTh';

async function xrpOffice() {
  const office = await emptyOffice();
  const directions = [
    { from: 'XRP', to: 'SBERRUB' },
    { from: 'SBERRUB', to: 'XRP' },
  ];
  await office.manager.call('founding.found', {
    body: {
      ...plan,
      currencies: ['SBERRUB', 'XRP'],
      bookRates: { XRP: '200' },
      dealing: { ...plan.dealing, directions },
      money: {
        SBERRUB: { reserve: '900000', account: '4111111111111111' },
        XRP: { reserve: '9000', account: EXCHANGE, memo: '777' },
      },
    },
  });
  return office;
}

test("a deposit carries its account's tag, or else the claim's number", async () => {
  const { manager, guest } = await xrpOffice();
  await manager.call('office.addDepositAccount', { params: { code: 'XRP' }, body: { account: OWN_WALLET } });
  const wish = { from: 'XRP', give: '10', payout: { account: CARD } };
  const [first, second] = [await place(guest, wish), await place(guest, wish)];
  expect(first.deposit).toMatchObject({ account: EXCHANGE, memo: '777' });
  expect(second.deposit).toMatchObject({ account: OWN_WALLET, memo: String(second.number) });
});

test("a payout's address and tag are checked, and may share an exchange with the office", async () => {
  const { guest } = await xrpOffice();
  const claimTo = async (account: string, memo?: string) => ({
    body: {
      ...(await newClaimOf(guest, { from: 'SBERRUB', to: 'XRP', give: '2000' })),
      payout: { account, memo },
    },
  });
  for (const [account, memo, field] of [
    [`${OWN_WALLET}x`, undefined, 'payout.account'],
    [OWN_WALLET, 'rent', 'payout.memo'],
    [EXCHANGE, undefined, 'payout.account'],
    [EXCHANGE, '0777', 'payout.account'],
  ] as const) {
    expect(Object.keys((await guest.refusal('claims.place', await claimTo(account, memo))).fields!)).toEqual([
      field,
    ]);
  }
  const { payout, deposit } = await guest.call('claims.place', await claimTo(EXCHANGE, '12 345'));
  expect([payout, deposit?.memo]).toEqual([{ account: EXCHANGE, memo: '12345' }, undefined]);
});

test('a refund carries its tag, which is checked, shown to the cashier and held to what they saw', async () => {
  const { manager, guest } = await xrpOffice();
  const { uuid } = await place(guest, { from: 'XRP', give: '10', payout: { account: CARD } });
  const params = { uuid };
  await manager.call('desk.receive', { params, body: { amount: '10', reference: 'in-1' } });
  const tagged = (memo: string) => ({ account: EXCHANGE, memo });
  for (const [memo, field] of [
    ['rent', 'memo'],
    ['777', 'account'],
  ] as const)
    expect(
      (await manager.refusal('desk.requestRefund', { params, body: tagged(memo) })).fields,
    ).toHaveProperty(field);
  await manager.call('desk.requestRefund', { params, body: tagged('12 345') });
  expect((await manager.call('desk.take', { params })).refund).toMatchObject(tagged('12345'));
  const body = { account: EXCHANGE, reference: 'out-1', seen: { amount: '10', ...tagged('1') } };
  expect((await manager.refusal('desk.refund', { params, body })).code).toBe('details_changed');

  const { id } = await manager.call('desk.recordUnmatched', {
    body: { currency: 'XRP', amount: '5', reference: 'in-2' },
  });
  await manager.call('desk.takeUnmatched', { params: { id }, body: tagged('9') });
  expect((await manager.call('desk.unmatched', { query: {} })).results).toMatchObject([
    { refundAccount: EXCHANGE, refundMemo: '9' },
  ]);

  // The record keeps the tag, unless the money went to another account.
  const sent = { account: EXCHANGE, reference: 'out-2' };
  expect(await manager.call('desk.refundUnmatched', { params: { id }, body: sent })).toMatchObject({
    refundMemo: '9',
  });
  const { refund } = await manager.call('desk.refund', {
    params,
    body: { account: OWN_WALLET, reference: 'out-1' },
  });
  expect([refund?.account, refund?.memo]).toEqual([OWN_WALLET, undefined]);
});

test('a program that knows nothing of networks renames a currency without moving it off its own', async () => {
  const { manager } = await xrpOffice();
  const { network: _unknown, ...known } = describeCurrency('XRP')!;
  const body = { ...known, name: 'Рипл', bookRate: '200' };
  await manager.call('office.changeCurrency', { params: { code: 'XRP' }, body });
  expect((await manager.call('office.currencies'))[1]).toMatchObject({
    name: 'Рипл',
    requisite: 'text',
    network: 'xrp',
    depositAccounts: [{ enabled: true }],
  });
});
