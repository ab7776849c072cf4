import { expect, test } from 'vitest';
import { place, receive, TRON_ADDRESS } from '../support/claims';
import { openOffice, type TestOffice } from '../support/office';

const HASH = 'ab12'.repeat(16);
const duplicate = { status: 409, code: 'duplicate_reference' };

const payment = ({ uuid, give }: { uuid: string; give: string }, body: object) => ({
  params: { uuid },
  body: { amount: give, reference: HASH, ...body },
});

async function twoWallets({ manager, cashier }: TestOffice) {
  const params = { code: 'USDTTRC20' };
  await manager.call('office.addDepositAccount', { params, body: { account: TRON_ADDRESS, holder: '' } });
  return (await cashier.call('desk.accounts', { params })).map(({ id }) => id);
}

test('a transfer counts once however it is spelt, and is found by any spelling', async () => {
  const { guest, cashier } = await openOffice();
  const [first, second] = [await place(guest), await place(guest)];
  await cashier.call('desk.receive', payment(first, { reference: `0x${HASH}` }));
  for (const reference of [
    HASH,
    `\u200e${HASH.toUpperCase()}`,
    `https://tronscan.org/#/transaction/${HASH}`,
  ]) {
    const again = payment(second, { reference, confirm: true });
    expect(await cashier.refusal('desk.receive', again)).toMatchObject({
      ...duplicate,
      onAnotherAccount: false,
    });
    const unmatched = { body: { ...again.body, currency: 'USDTTRC20' } };
    expect(await cashier.refusal('desk.recordUnmatched', unmatched)).toMatchObject(duplicate);
    const { results } = await cashier.call('desk.claims', { query: { search: reference } });
    expect(results.map(({ number }) => number)).toEqual([first.number]);
  }
  expect((await cashier.refusal('desk.receive', payment(second, { reference: '\u200b' }))).status).toBe(400);
  expect((await cashier.call('desk.receive', payment(second, { reference: 'no hash' }))).status).toBe(
    'received',
  );
});

test('one transfer to two of the wallets counts on each, once confirmed', async () => {
  const office = await openOffice();
  const { guest, cashier } = office;
  const wallets = await twoWallets(office);
  const [first, second, third] = [await place(guest), await place(guest), await place(guest)];
  await cashier.call('desk.receive', payment(first, {}));
  expect(await cashier.refusal('desk.receive', payment(second, {}))).toMatchObject({
    ...duplicate,
    onAnotherAccount: true,
  });
  const { receipts } = await cashier.call('desk.receive', payment(second, { confirm: true }));
  expect(receipts).toMatchObject([{ accountId: wallets[1] }]);
  for (const accountId of wallets) {
    expect(await cashier.refusal('desk.receive', payment(third, { accountId, confirm: true }))).toMatchObject(
      duplicate,
    );
  }
});

test('a transfer recorded with no account may be on any of them', async () => {
  const office = await openOffice();
  await twoWallets(office);
  const body = { currency: 'USDTTRC20', amount: '1000', reference: HASH };
  await office.cashier.call('desk.recordUnmatched', { body });
  const again = payment(await place(office.guest), { confirm: true });
  expect(await office.cashier.refusal('desk.receive', again)).toMatchObject(duplicate);
});

test("a payment and a payout record the office's account, which must be in their currency", async () => {
  const office = await openOffice();
  const { guest, cashier, manager } = office;
  const wallets = await twoWallets(office);
  const params = { code: 'SBERRUB' };
  const [firstCard] = await cashier.call('desk.accounts', { params });
  const body = { account: '4111111111111111', holder: '' };
  const card = await manager.call('office.addDepositAccount', { params, body });
  const [claim, other] = [await place(guest), await place(guest)];

  const wrong = await cashier.refusal('desk.receive', payment(claim, { accountId: card.id }));
  expect(wrong.fields).toHaveProperty('accountId');
  const { receipts } = await cashier.call('desk.receive', payment(claim, { accountId: wallets[1] }));
  expect(receipts).toMatchObject([{ accountId: wallets[1] }]);

  const payout = ({ uuid }: { uuid: string }, accountId?: number) => ({
    params: { uuid },
    body: { reference: uuid, accountId },
  });
  expect((await cashier.refusal('desk.payOut', payout(claim, wallets[0]))).fields).toHaveProperty(
    'accountId',
  );
  expect((await cashier.call('desk.payOut', payout(claim, card.id))).paidFromId).toBe(card.id);
  await receive(office, other);
  expect((await cashier.call('desk.payOut', payout(other))).paidFromId).toBe(firstCard!.id);
});

test('each currency deals out its accounts in turn, whatever is placed in between', async () => {
  const office = await openOffice();
  await twoWallets(office);
  const given = [];
  for (let round = 0; round < 4; round++) {
    given.push((await place(office.guest)).deposit!.account === TRON_ADDRESS);
    await place(office.guest, { from: 'BTC', give: '0.01' });
  }
  expect(given).toEqual([false, true, false, true]);
});
