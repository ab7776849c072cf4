import { expect, test } from 'vitest';
import { later } from '#server/clock';
import { CARD, complete, payOut, place, receive, TRON_ADDRESS } from '../support/claims';
import { accountIn } from '../support/lines';
import { openOffice } from '../support/office';

const HASH = 'ab12'.repeat(16);
const confirmations = (had: number) => ({ confirmations: { had, needed: 3 }, reference: HASH });

async function start(currency?: string) {
  const office = await openOffice();
  const read = ({ params }: { params: { uuid: string } }) => office.cashier.call('desk.claim', { params });
  const { guest, customer, cashier, manager } = office;
  return { office, read, account: await accountIn(office, currency), guest, customer, cashier, manager };
}

test('a sum that one claim awaits books itself, once however often it is sent', async () => {
  const { guest, cashier, office, account, read } = await start();
  const claim = await place(guest);
  const line = await account.post('1000', { externalId: 'G-1' });
  expect(line).toMatchObject({ state: 'explained', claim: { number: claim.number }, booked: true });
  expect(await account.post('1000.00', { externalId: 'G-1' })).toEqual(line);
  expect(await read(claim)).toMatchObject({
    status: 'received',
    receipts: [{ reference: 'G-1', accountId: account.id }],
  });

  const body = {
    accountId: account.id,
    externalId: 'G-1',
    direction: 'in',
    amount: '999',
    at: office.now,
  } as const;
  expect(await cashier.refusal('payments.add', { body })).toMatchObject({
    status: 409,
    code: 'line_differs',
  });
  for (const wrong of [{ accountId: 999 }, { amount: '1.0000001' }, { at: later(office.now, 3600) }]) {
    const { fields } = await cashier.refusal('payments.add', {
      body: { ...body, externalId: 'G-2', ...wrong },
    });
    expect(Object.keys(fields!)).toEqual(Object.keys(wrong));
  }
  expect((await office.customer.refusal('payments.add', { body })).status).toBe(403);
});

test('a sum that two claims await, even a lately lapsed one, is booked only with a reference', async () => {
  const { guest, office, account, read } = await start();
  const lapsed = await place(guest);
  office.pass(3600);
  const open = await place(guest);
  expect(await account.post('1000')).toMatchObject({
    state: 'unexplained',
    doubt: 'several_fit',
    claim: null,
  });
  await account.post('1000', { purpose: `Оплата ов ${lapsed.number}, без НДС` });
  expect(await read(lapsed)).toMatchObject({ status: 'needs_decision', offer: { cause: 'late' } });
  expect((await read(open)).status).toBe('awaiting_payment');
});

test('short and over money with a reference gets an offer, and the rest of a short sum finds its claim', async () => {
  const { guest, account, read } = await start();
  const [short, over] = [await place(guest), await place(guest)];
  await account.post('700', { purpose: `OB-${short.number}` });
  await account.post('1200', { purpose: `OB-${over.number}` });
  expect([(await read(short)).offer?.cause, (await read(over)).offer?.cause]).toEqual(['short', 'over']);
  await account.post('300');
  expect((await read(short)).status).toBe('received');
});

test('money that is older than a claim, or quotes another, is not its money', async () => {
  const { guest, office, account, read } = await start();
  await account.see('early', '1000', confirmations(0));
  office.pass(5);
  const claim = await place(guest);
  const at = later(office.now, -600);
  const lines = [
    await account.see('early', '1000', confirmations(3)),
    await account.post('1000', { at }),
    await account.post('1000', { at, purpose: `OB-${claim.number}` }),
    await account.post('1000', { purpose: 'OB-987654' }),
  ];
  expect(lines.map(({ doubt }) => doubt)).toEqual([null, null, 'older', 'other_details']);
  expect((await read(claim)).receipts).toEqual([]);
});

test("a reference to one claim with the sum of another goes to a person, even if that other's is recorded", async () => {
  const { guest, office, account, read } = await start();
  const [quoted, meant] = [await place(guest, { give: '500' }), await place(guest)];
  const purpose = `OB-${quoted.number}`;
  const { doubt, suggestions } = await account.see('t', '1000', { purpose });
  expect(doubt).toBe('several_fit');
  expect(suggestions.map(({ claim }) => claim?.number)).toEqual([quoted.number, meant.number]);
  await receive(office, await place(guest, { give: '700' }));
  expect((await account.post('700', { purpose })).doubt).toBe('maybe_recorded');
  expect((await read(quoted)).receipts).toEqual([]);
});

test('a sum alone ties no line to the record of another payer or another address', async () => {
  const { guest, office, account } = await start();
  const paying = await place(guest);
  await office.service.transact(({ db }) =>
    db.updateTable('claims').set({ payerName: 'Иван Петров' }).where('number', '=', paying.number).execute(),
  );
  await receive(office, paying);
  expect((await account.post('1000', { payer: 'Олег С.' })).doubt).toBe('maybe_recorded');

  const { get, number } = await complete(office, guest, { from: 'SBERRUB', to: 'USDTTRC20', give: '50000' });
  const sent = (address: string) => account.see(address, get, { direction: 'out', address });
  expect(await sent('TSomeoneElse')).toMatchObject({ state: 'unexplained', claim: null });
  expect(await sent(TRON_ADDRESS)).toMatchObject({ state: 'explained', claim: { number } });
});

test('another payer goes to a person, and a hint only ranks', async () => {
  const { guest, office, account, read } = await start();
  const [named, plain, hinted] = [
    await place(guest, { give: '500' }),
    await place(guest),
    await place(guest),
  ];
  await office.service.transact(async ({ db }) => {
    await db
      .updateTable('claims')
      .set({ payerName: 'Иван Петров' })
      .where('number', '=', named.number)
      .execute();
    await db
      .updateTable('claims')
      .set({ paymentHint: `0x${HASH}` })
      .where('number', '=', hinted.number)
      .execute();
  });
  expect((await account.post('500', { payer: 'Олег С.', purpose: `OB-${named.number}` })).doubt).toBe(
    'other_payer',
  );
  await account.post('500', { payer: 'IVAN SERGEEVICH P.' });
  expect((await read(named)).status).toBe('received');
  const { state, suggestions } = await account.see('t', '1000', { reference: HASH });
  expect([state, ...suggestions.map(({ claim }) => claim?.number)]).toEqual([
    'unexplained',
    hinted.number,
    plain.number,
  ]);
});

test("a claim's own address decides, whatever the sum", async () => {
  const { guest, office, account, read } = await start();
  const [own] = [await place(guest), await place(guest, { give: '900' })];
  await office.service.transact(({ db }) =>
    db.updateTable('claims').set({ depositAccount: 'fresh' }).where('number', '=', own.number).execute(),
  );
  await account.see('t', '900', { address: 'fresh' });
  expect(await read(own)).toMatchObject({ status: 'needs_decision', received: '900.000000' });
});

test('what a cashier has recorded is tied and not booked again, and is never given to a twin claim', async () => {
  const { guest, cashier, office, account, read } = await start();
  const first = await place(guest, { give: '500' });
  await receive(office, first);
  expect(await account.post('500')).toMatchObject({
    state: 'explained',
    booked: false,
    claim: { number: first.number },
  });

  const [paid, twin] = [await place(guest), await place(guest)];
  await cashier.call('desk.receive', { params: paid.params, body: { amount: '1000', reference: 'by hand' } });
  const { doubt, suggestions } = await account.see('t', '1000');
  expect(doubt).toBe('maybe_recorded');
  expect(suggestions.map(({ claim, recorded }) => [claim?.number, !!recorded])).toEqual([
    [paid.number, true],
    [twin.number, false],
  ]);
  expect((await account.post('990', { purpose: `OB-${paid.number}` })).doubt).toBe('recorded_otherwise');
  expect((await read(paid)).receipts).toHaveLength(1);
  expect((await read(twin)).receipts).toEqual([]);
});

test('a cashier who records after the line has booked itself is stopped, under any reference', async () => {
  const { guest, cashier, account, read } = await start();
  const claim = await place(guest);
  await account.post('1000', { externalId: 'G-1' });
  for (const reference of ['g-1', 'from the bank app']) {
    const body = { amount: '1000', reference };
    const refused = { status: 409, code: 'duplicate_reference' };
    expect(await cashier.refusal('desk.receive', { params: claim.params, body })).toMatchObject(refused);
    expect(
      await cashier.refusal('desk.recordUnmatched', { body: { ...body, currency: 'USDTTRC20' } }),
    ).toMatchObject(refused);
  }
  expect((await read(claim)).receipts).toHaveLength(1);
  const second = { amount: '1000', reference: 'really another', confirm: true };
  expect((await cashier.call('desk.receive', { params: claim.params, body: second })).receipts).toHaveLength(
    2,
  );
});

test('a line in the inbox leaves it when a cashier records it by hand, and returns when that is voided', async () => {
  const { guest, cashier, manager, account, read } = await start();
  const [claim, twin] = [await place(guest), await place(guest)];
  await account.post('1000', { externalId: 'G-1' });
  const { params } = claim;
  const { receipts } = await cashier.call('desk.receive', {
    params,
    body: { amount: '1000', reference: 'G-1' },
  });
  expect(await account.line('G-1')).toMatchObject({ state: 'explained', claim: { number: claim.number } });
  await manager.call('office.voidReceipt', {
    params,
    body: { receiptId: receipts[0]!.id, reason: 'Wrong claim' },
  });
  expect(await account.line('G-1')).toMatchObject({ state: 'unexplained', doubt: 'undone' });
  expect((await read(twin)).receipts).toEqual([]);
});

test('two transfers with one reference are both booked', async () => {
  const { guest, account, read } = await start();
  const claims = [await place(guest), await place(guest, { give: '500' })];
  for (const { give, uuid } of claims) await account.see(uuid, give, { reference: HASH });
  for (const claim of claims) expect((await read(claim)).status).toBe('received');
});

test('money for a claim that is being paid out waits, and goes on when the claim is let go', async () => {
  const { guest, cashier, office, account, read } = await start();
  const [released, paid] = [await place(guest), await place(guest, { give: '500' })];
  for (const { give, number, params } of [released, paid]) {
    await account.post(give);
    await cashier.call('desk.take', { params });
    expect((await account.post('5', { externalId: `more ${number}`, purpose: `OB-${number}` })).doubt).toBe(
      'claim_taken',
    );
    expect(await read({ params })).toMatchObject({
      status: 'received',
      takenBy: { email: 'cashier@example.com' },
    });
  }
  await cashier.call('desk.release', { params: released.params });
  await payOut(office, paid);
  expect((await read(released)).offer?.cause).toBe('over');
  expect(await account.line(`more ${paid.number}`)).toMatchObject({
    state: 'unexplained',
    doubt: 'claim_ended',
  });
});

test('an outgoing line completes the taken claim that it fits, and books the fee once', async () => {
  const { guest, cashier, manager, office, account, read } = await start();
  const claim = await place(guest, { from: 'SBERRUB', to: 'USDTTRC20', give: '50000' });
  await receive(office, claim);
  await cashier.call('desk.take', { params: claim.params });
  const sent = {
    direction: 'out',
    address: TRON_ADDRESS,
    fee: { amount: '1.50000049', asset: 'USDT' },
  } as const;
  expect((await account.see('elsewhere', claim.get, { ...sent, address: 'TSomeoneElse' })).state).toBe(
    'unexplained',
  );
  await account.see('t', claim.get, { ...sent, ...confirmations(1) });
  expect((await read(claim)).status).toBe('received');
  for (const had of [3, 4]) await account.see('t', claim.get, { ...sent, ...confirmations(had) });
  expect(await read(claim)).toMatchObject({
    status: 'completed',
    settlementReference: HASH,
    paidFromId: account.id,
  });
  const fees = (await manager.call('office.bookings')).results.filter(
    ({ claimNumber }) => claimNumber === claim.number,
  );
  expect(fees).toMatchObject([{ kind: 'payout_fee', paid: { amount: '1.500000' } }]);
  const byHand = {
    kind: 'payout_fee',
    paid: { currency: 'USDTTRC20', amount: '1.5' },
    claimNumber: claim.number,
  } as const;
  expect((await manager.refusal('office.book', { body: byHand })).code).toBe('already_booked');
});

test('an outgoing line completes no claim that was not taken, finds a payout made by hand, and settles a refund', async () => {
  const { guest, cashier, office, account, read } = await start('SBERRUB');
  const claim = await place(guest);
  await receive(office, claim);
  expect((await account.post(claim.get, { externalId: 'out', direction: 'out' })).doubt).toBe('not_taken');
  await cashier.call('desk.take', { params: claim.params });
  expect((await read(claim)).status).toBe('received');
  await payOut(office, claim);
  expect(await account.line('out')).toMatchObject({ explanation: 'payout', booked: false });

  const back = await place(guest, { from: 'SBERRUB', to: 'USDTTRC20', give: '50000' });
  await receive(office, back);
  await cashier.call('desk.requestRefund', { params: back.params, body: { account: CARD } });
  await cashier.call('desk.take', { params: back.params });
  await account.post('50000', { direction: 'out' });
  expect((await read(back)).status).toBe('refunded');
});

test('a payment that was seen in time shows its count, and keeps the rate past the time to pay', async () => {
  const { guest, office, account } = await start();
  const { owner, params, get } = await place(guest);
  await account.see('t', '1000', confirmations(0));
  office.pass(3600);
  await account.see('t', '1000', confirmations(2));
  expect(await owner.call('claims.get', { params })).toMatchObject({
    status: 'awaiting_payment',
    confirming: { payments: [{ had: 2, needed: 3 }], heldUntil: expect.any(String) },
  });
  await account.see('t', '1000', confirmations(3));
  const paid = await owner.call('claims.get', { params });
  expect([paid.status, paid.get, paid.confirming]).toEqual(['received', get, undefined]);
});

test('the wait ends with its bound, or when the payment is dropped', async () => {
  const { guest, office, account, read } = await start();
  const [stuck, replaced] = [await place(guest), await place(guest, { give: '500' })];
  for (const { uuid, give } of [stuck, replaced]) await account.see(uuid, give, confirmations(0));
  office.pass(3600);
  await account.drop(replaced.uuid);
  expect([(await read(stuck)).status, (await read(replaced)).status]).toEqual([
    'awaiting_payment',
    'expired',
  ]);
  office.pass(3 * 3600);
  expect((await read(stuck)).status).toBe('expired');
  await account.see(stuck.uuid, '1000', confirmations(3));
  expect((await read(stuck)).offer?.cause).toBe('late');
});

test('a booked line that is dropped freezes its claim and alarms the manager, until it comes back', async () => {
  const { guest, manager, account, read } = await start();
  const troubles = async () =>
    (await manager.call('office.health')).checks.find(({ name }) => name === 'lostPayments')!.state;
  const claim = await place(guest);
  await account.see('t', '1000', confirmations(3));
  await account.drop('t');
  expect([(await read(claim)).frozen, await troubles()]).toEqual([true, 'failing']);
  expect(await account.see('t', '1000', confirmations(3))).toMatchObject({ state: 'explained', alarm: null });
  expect(await read(claim)).toMatchObject({ frozen: true, received: '1000.000000' });
  expect((await account.see('t', '999', confirmations(3))).alarm).toBe('changed');
});
