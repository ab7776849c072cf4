import { expect, test } from 'vitest';
import { DAY_SECONDS } from '#server/clock';
import { jobs } from '#server/wiring/jobs';
import { CARD, newClaimOf, payOut, place, receive } from '../support/claims';
import { png } from '../support/documents';
import { accountIn } from '../support/lines';
import { openOffice } from '../support/office';

const ROUBLES = { from: 'SBERRUB', to: 'USDTTRC20', give: '50000' };

async function start({ uniqueSums = false } = {}) {
  const office = await openOffice();
  const account = await accountIn(office, 'SBERRUB');
  await office.manager.call('office.changeDepositAccount', {
    params: { id: account.id },
    body: { uniqueSums },
  });
  const read = ({ uuid }: { uuid: string }) => office.cashier.call('desk.claim', { params: { uuid } });
  const { guest, cashier, manager } = office;
  return { office, account, read, guest, cashier, manager };
}

test("four digits of the payer's card are kept, and money from another card waits for a person", async () => {
  const { guest, account, read } = await start();
  const asked = await newClaimOf(guest, ROUBLES);
  const wrong = await guest.refusal('claims.place', { body: { ...asked, payer: { card: '12' } } });
  expect(wrong.fields).toHaveProperty(['payer.card']);
  const claim = await guest.call('claims.place', {
    body: { ...asked, payer: { name: 'Иван Петров', card: CARD } },
  });
  expect((await read(claim)).hints).toMatchObject({ payerName: 'Иван Петров', payerCard: '0004' });
  expect((await guest.call('claims.get', { params: { uuid: claim.uuid } })).hints).toBeUndefined();
  expect(await account.post('50000', { payer: '**** 1111' })).toMatchObject({ doubt: 'other_payer' });
  expect(await account.post('50000', { payer: '**** 0004' })).toMatchObject({ booked: true });
});

test('a hash and a receipt reach staff, and move no money', async () => {
  const { guest, cashier, office, account, read } = await start();
  const claim = await place(guest, ROUBLES);
  const { owner, params } = claim;
  await owner.call('claims.setPaymentHint', { params, body: { reference: 'A-77' } });
  const notPicture = await owner.refusal('claims.sendSlip', { params, file: Buffer.from('paid, honest') });
  expect(notPicture.fields).toHaveProperty('file');
  for (const name of ['old.png', 'new.png'])
    await owner.call('claims.sendSlip', { params, query: { name }, file: png });

  const hints = { reference: 'A-77', slip: 'new.png' };
  expect(await read(claim)).toMatchObject({ status: 'awaiting_payment', hints });
  expect(await cashier.call('desk.openSlip', { params })).toMatchObject({ type: 'image/png', bytes: png });
  await account.post('49000', { externalId: 'A-77' });
  expect(await account.line('A-77')).toMatchObject({
    state: 'unexplained',
    suggestions: [{ claim: { hints } }],
  });

  await receive(office, claim);
  expect((await owner.refusal('claims.sendSlip', { params, file: png })).code).toBe('no_payment_awaited');
});

test('a claim passes over an account on which its sum is awaited, though the claim there has lapsed', async () => {
  const { guest, manager } = await start();
  const body = { account: '4111111111111111', holder: '' };
  await manager.call('office.addDepositAccount', { params: { code: 'SBERRUB' }, body });
  const first = await place(guest, ROUBLES);
  await first.owner.call('claims.cancel', { params: first.params });
  await place(guest, { ...ROUBLES, give: '40000' });
  expect((await place(guest, ROUBLES)).deposit!.account).not.toBe(first.deposit!.account);
  expect((await place(guest, ROUBLES)).give).toBe('50000.00');
});

test('equal sums are lowered, get what was quoted, and book themselves', async () => {
  const { guest, manager, office, account } = await start({ uniqueSums: true });
  const claims = [await place(guest, ROUBLES), await place(guest, ROUBLES), await place(guest, ROUBLES)];
  expect(claims.map(({ give, quotedGive, get }) => [give, quotedGive, get])).toEqual([
    ['50000.00', undefined, claims[0]!.get],
    ['49999.99', '50000.00', claims[0]!.get],
    ['49999.98', '50000.00', claims[0]!.get],
  ]);
  for (const claim of claims.toReversed()) {
    expect(await account.post(claim.give)).toMatchObject({ claim: { number: claim.number } });
    await payOut(office, claim);
  }
  expect(await manager.call('office.checkLedger')).toMatchObject({ ok: true });
  expect((await place(guest, ROUBLES)).give).toBe('50000.00');
});

test('the round sum pays a lowered claim in full, and is not taken for its neighbour’s', async () => {
  const { guest, manager, office, account, read } = await start({ uniqueSums: true });
  await place(guest, ROUBLES);
  const claim = await place(guest, ROUBLES);
  const { params } = claim;
  const { receipts } = await receive(office, claim, '50000');
  await manager.call('office.voidReceipt', {
    params,
    body: { receiptId: receipts[0]!.id, reason: 'A slip' },
  });
  expect(await read(claim)).toMatchObject({ status: 'awaiting_payment', give: '49999.99' });

  const { id, doubt } = await account.post('50000', { externalId: 'round' });
  expect(doubt).toBe('several_fit');
  expect((await account.line('round')).suggestions).toMatchObject([
    { clues: ['sum'] },
    { clues: ['round_sum'] },
  ]);
  await manager.call('desk.explainPayment', {
    params: { id },
    body: { as: 'claim', claimNumber: claim.number },
  });
  expect(await read(claim)).toMatchObject({ status: 'received', give: '50000.00', get: claim.get });
  await payOut(office, claim);
  expect(await manager.call('office.checkLedger')).toMatchObject({ ok: true });
});

test('a round sum waits while a lowered claim is unpaid, even a lapsed one, and then books itself', async () => {
  const { guest, account, read } = await start({ uniqueSums: true });
  const [round, lowered, cancelled] = [
    await place(guest, ROUBLES),
    await place(guest, ROUBLES),
    await place(guest, ROUBLES),
  ];
  await round.owner.call('claims.reportPaid', { params: round.params });
  await cancelled.owner.call('claims.cancel', { params: cancelled.params });
  expect(await account.post('50000')).toMatchObject({ doubt: 'several_fit' });
  await account.post(lowered.give);
  expect((await read(round)).status).toBe('paid_reported');
  await account.post(cancelled.give);
  expect((await read(round)).status).toBe('received');
});

test.for([
  ['Ivan Petrov', undefined, false],
  [undefined, 'Anna Orlova', true],
  [undefined, 'Ivan Petrov', false],
  ['Ivan Petrov', 'Ivan Petrov', false],
] as const)(
  'Ivan’s round sum, where it is awaited from %s and a lowered one from %s, books itself: %s',
  async ([round, lowered, booked]) => {
    const { guest, account } = await start({ uniqueSums: true });
    for (const name of [round, lowered])
      await guest.call('claims.place', { body: { ...(await newClaimOf(guest, ROUBLES)), payer: { name } } });
    expect(await account.post('50000', { payer: 'Ivan Petrov' })).toMatchObject({ booked });
  },
);

test('nobody is given a round sum from which an unpaid claim was lowered', async () => {
  const { guest, office } = await start({ uniqueSums: true });
  const round = await place(guest, ROUBLES);
  await place(guest, ROUBLES);
  await receive(office, round);
  expect((await place(guest, ROUBLES)).give).toBe('49999.98');
});

test('a receipt is deleted after 30 days, unless its claim is still open, and not at a jump of the clock', async () => {
  const { guest, cashier, office, read } = await start();
  const [open, ended] = [await place(guest, ROUBLES), await place(guest, ROUBLES)];
  for (const { owner, params } of [open, ended]) await owner.call('claims.sendSlip', { params, file: png });
  await receive(office, open);
  await ended.owner.call('claims.cancel', { params: ended.params });
  async function keptAfter(days: number, looks: number) {
    office.pass(days * DAY_SECONDS);
    for (let look = 0; look < looks; look++) await jobs['old documents and chats'].run(office.service);
    return office.service.database.reader.selectFrom('paymentSlips').select('claimNumber').execute();
  }
  await keptAfter(0, 1);
  expect(await keptAfter(300, 5)).toHaveLength(2);
  expect(await keptAfter(29 - 300, 30)).toHaveLength(2);
  expect(await keptAfter(2, 2)).toEqual([{ claimNumber: open.number }]);
  expect((await read(ended)).hints?.slip).toBeNull();
  expect((await cashier.refusal('desk.openSlip', { params: ended.params })).status).toBe(404);
});
