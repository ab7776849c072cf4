import { describe, expect, test } from 'vitest';
import { CARD, complete, openShift, payOut, place, receive } from '../support/claims';
import { leaveReserve } from '../support/directions';
import { openOffice } from '../support/office';

const body = { reason: 'Checked with the bank' };
const transfer = { reference: 'payout-1' };

test('two cashiers paying out one claim make one payout', async () => {
  const office = await openOffice();
  const claim = await place(office.guest);
  await receive(office, claim);
  const answers = await Promise.all(
    [office.cashier, office.manager].map((staff) => staff.send('desk.payOut', { ...claim, body: transfer })),
  );
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
  expect(await office.reserve('SBERRUB')).toBe('17908917.50');
});

test('while a claim is taken nobody else can pay, refund or change it, until a manager frees it', async () => {
  const office = await openOffice();
  const { cashier, manager } = office;
  const claim = await place(office.guest);
  await receive(office, claim);
  expect((await cashier.call('desk.take', claim)).takenBy!.email).toBe('cashier@example.com');
  const attempts = await Promise.all([
    manager.refusal('desk.take', claim),
    manager.refusal('desk.payOut', { ...claim, body: transfer }),
    manager.refusal('desk.receive', { ...claim, body: { amount: '1', reference: 'more' } }),
    claim.owner.refusal('claims.requestRefund', claim),
    claim.owner.refusal('claims.correctPayout', { ...claim, body: { payout: { account: CARD } } }),
  ]);
  expect(new Set(attempts.map(({ code }) => code))).toEqual(new Set(['claim_taken']));

  await manager.call('desk.release', claim);
  await manager.call('desk.take', claim);
  expect((await cashier.refusal('desk.release', claim)).code).toBe('claim_taken');
});

test('the queue is newest first, paged, filtered by status, and searched', async () => {
  const office = await openOffice();
  const { guest, cashier } = office;
  const before = (await cashier.call('desk.claims', {})).count;
  const done = await complete(office, guest, { email: 'under_score@example.com' });
  const open = await place(guest, { payout: { account: '5555555555554477' } });
  const found = async (query: object) =>
    (await cashier.call('desk.claims', { query })).results.map(({ number }) => number);

  expect(await cashier.call('desk.claims', { query: { size: 1, page: 2 } })).toMatchObject({
    count: before + 2,
    results: [{ number: done.number }],
  });
  expect(await found({ status: 'open' })).toEqual([open.number]);
  for (const search of [`№ ${open.number}`, `ob-${open.number}`, open.uuid, '5555 5555 5555 4477'])
    expect(await found({ search })).toEqual([open.number]);
  expect(await found({ search: 'UNDER_s' })).toEqual([done.number]);
  expect(await found({ search: '%' })).toEqual([]);
  expect((await cashier.refusal('desk.claims', { query: { size: 101 } })).fields).toHaveProperty('size');
});

describe('corrections', () => {
  test('a voided receipt leaves the claim as it was, and its reference free', async () => {
    const { guest, cashier, manager } = await openOffice();
    const claim = await place(guest);
    const { receipts } = await cashier.call('desk.receive', {
      ...claim,
      body: { amount: '10000', reference: 'tx' },
    });
    const voiding = { ...claim, body: { ...body, receiptId: receipts[0]!.id } };
    expect((await cashier.refusal('office.voidReceipt', voiding)).status).toBe(403);
    expect(await manager.call('office.voidReceipt', voiding)).toMatchObject({
      status: 'awaiting_payment',
      received: '0.000000',
    });
    expect(
      (await cashier.call('desk.receive', { ...claim, body: { amount: '1000', reference: 'tx' } })).status,
    ).toBe('received');
  });

  test('a frozen claim is neither paid out nor refunded by the clock', async () => {
    const office = await openOffice();
    const [paid, short] = [await place(office.guest), await place(office.guest)];
    await Promise.all([receive(office, paid), receive(office, short, '500')]);
    for (const claim of [paid, short]) await office.manager.call('office.freeze', { ...claim, body });
    office.pass(2 * 86_400);
    expect((await office.cashier.refusal('desk.payOut', { ...paid, body: transfer })).code).toBe(
      'claim_frozen',
    );
    expect((await office.guest.call('claims.get', short)).status).toBe('needs_decision');
    await office.manager.call('office.unfreeze', { ...paid, body });
    expect((await payOut(office, paid)).status).toBe('completed');
  });

  test('a bounced payout is owed again, and can go to corrected details', async () => {
    const office = await openOffice();
    const claim = await complete(office, office.guest);
    expect((await office.manager.call('office.bounce', { ...claim, body })).status).toBe('received');
    expect(await office.reserve('USDTTRC20')).toBe('250000.000000');
    await claim.owner.call('claims.correctPayout', {
      ...claim,
      body: { payout: { account: '5555555555554477' } },
    });
    const { payout, history } = await payOut(office, claim);
    expect(payout!.account).toBe('5555555555554477');
    expect(JSON.stringify(history)).not.toContain('5555555555554477');
    expect(await office.reserve('SBERRUB')).toBe('17908917.50');
  });

  test("staff correct a payout with a reason, which the customer's timeline leaves out", async () => {
    const { guest, cashier } = await openOffice();
    const { params, owner } = await place(guest);
    const payout = { account: '5555555555554477' };
    const corrected = await cashier.call('desk.correctPayout', {
      params,
      body: { payout, reason: 'By phone' },
    });
    expect(corrected.history.at(-1)).toMatchObject({ note: '•••• 0004 → •••• 4477: By phone' });
    const shown = await owner.call('claims.get', { params });
    expect([shown.payout, shown.history.at(-1)!.note]).toEqual([payout, undefined]);
  });

  test('a reversal books once, even if the money is gone, and then new claims stop', async () => {
    const office = await openOffice();
    const claim = await complete(office, office.guest);
    await leaveReserve(office, 'USDTTRC20', '400');
    expect((await office.manager.call('office.reverse', { ...claim, body })).status).toBe('reversed');
    expect((await office.manager.refusal('office.reverse', { ...claim, body })).code).toBe('wrong_status');
    expect([await office.reserve('SBERRUB'), await office.reserve('USDTTRC20')]).toEqual([
      '18000000.00',
      '-600.000000',
    ]);
    await expect(place(office.guest, { from: 'SBERRUB', to: 'USDTTRC20', give: '1000' })).rejects.toThrow(
      'insufficient_reserve',
    );
  });
});

describe('cash', () => {
  test('is paid out of an open shift, for the pickup code, once', async () => {
    const office = await openOffice();
    const claim = await place(office.guest, { to: 'CASHRUB' });
    expect(claim).toMatchObject({ get: '91112.00', payout: null, branch: { id: 1 } });
    await receive(office, claim);
    const withCode = { ...claim, body: { pickupCode: claim.pickupCode } };
    expect((await office.cashier.refusal('desk.payOut', withCode)).code).toBe('no_open_shift');
    await openShift(office.cashier);
    await office.cashier.call('desk.payOut', withCode);
    expect((await office.cashier.refusal('desk.payOut', withCode)).code).toBe('wrong_status');
    const [till] = await office.cashier.call('desk.tills');
    expect(till!.balances).toContainEqual({ currency: 'CASHRUB', amount: '1908888.00' });
  });

  test('has a pickup code that cannot be guessed at for long', async () => {
    const office = await openOffice();
    await openShift(office.cashier);
    const claim = await place(office.guest, { to: 'CASHRUB' });
    await receive(office, claim);
    const guess = (pickupCode?: string) =>
      office.cashier.refusal('desk.payOut', { ...claim, body: { pickupCode } });
    for (let attempt = 0; attempt < 5; attempt++)
      expect((await guess('wrong')).fields).toHaveProperty('pickupCode');
    expect((await guess(claim.pickupCode)).status).toBe(429);
    office.pass(15 * 60);
    expect((await payOut(office, claim)).status).toBe('completed');
  });

  test('is not paid out of a till that lacks it', async () => {
    const office = await openOffice();
    const [till] = await office.cashier.call('desk.tills');
    const counts = till!.balances.map((count) =>
      count.currency === 'CASHRUB' ? { ...count, amount: '500' } : count,
    );
    await office.cashier.call('desk.openShift', { body: { tillId: till!.id, counts } });
    const claim = await place(office.guest, { to: 'CASHRUB' });
    await receive(office, claim);
    await expect(payOut(office, claim)).rejects.toThrow('The till has too little RUB');
  });

  test('brought to a branch has longer to arrive, and needs no reference', async () => {
    const office = await openOffice();
    await openShift(office.cashier);
    const claim = await place(office.guest, { from: 'CASHUSD', to: 'SBERRUB', give: '100' });
    expect(claim.deposit).toBeNull();
    office.pass(3 * 3600);
    expect((await office.cashier.call('desk.receive', { ...claim, body: { amount: '100' } })).status).toBe(
      'received',
    );
  });
});
