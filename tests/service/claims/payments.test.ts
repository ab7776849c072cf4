import { describe, expect, test } from 'vitest';
import { complete, payOut, place, receive, TRON_ADDRESS } from '../support/claims';
import { changeDirection, leaveReserve } from '../support/directions';
import { openOffice } from '../support/office';

const FULL = '18000000.00';
const TIME_TO_PAY = 15 * 60;
const back = { account: TRON_ADDRESS, reference: 'refund-1' };

describe('an unpaid claim', () => {
  test('expires when it is next read, and its hold is released', async () => {
    const office = await openOffice();
    const claim = await place(office.guest);
    office.pass(TIME_TO_PAY - 1);
    expect((await office.guest.call('claims.get', claim)).status).toBe('awaiting_payment');
    office.pass(1);
    expect((await claim.owner.refusal('claims.reportPaid', claim)).code).toBe('wrong_status');
    expect((await office.guest.call('claims.get', claim)).status).toBe('expired');
    expect(await office.reserve('SBERRUB')).toBe(FULL);
  });

  test('frees its hold for the next customer without anyone having read it', async () => {
    const office = await openOffice();
    await leaveReserve(office, 'SBERRUB', '100000');
    await place(office.guest);
    office.pass(TIME_TO_PAY);
    expect((await place(office.guest)).status).toBe('awaiting_payment');
  });

  test('keeps its hold for a bounded time after "I have paid", which unlocks no payout', async () => {
    const office = await openOffice();
    const claim = await place(office.guest);
    await claim.owner.call('claims.reportPaid', claim);
    expect((await office.cashier.refusal('desk.payOut', { ...claim, body: { reference: 'r' } })).code).toBe(
      'wrong_status',
    );
    office.pass(TIME_TO_PAY + 3599);
    expect(await office.reserve('SBERRUB')).not.toBe(FULL);
    office.pass(1);
    expect(await office.reserve('SBERRUB')).toBe(FULL);
  });

  test('can be cancelled, once', async () => {
    const office = await openOffice();
    const claim = await place(office.guest);
    await claim.owner.call('claims.cancel', claim);
    expect(await claim.owner.refusal('claims.cancel', claim)).toMatchObject({
      status: 409,
      code: 'wrong_status',
    });
    expect(await office.reserve('SBERRUB')).toBe(FULL);
  });
});

describe('a payment', () => {
  test('that is short is offered at the fixed rate', async () => {
    const office = await openOffice();
    const claim = await place(office.guest);
    await changeDirection(office, { out: '80' });
    expect(await receive(office, claim, '500')).toMatchObject({
      status: 'needs_decision',
      offer: { cause: 'short', get: '45526.25' },
    });
    expect(await claim.owner.call('claims.accept', claim)).toMatchObject({
      status: 'received',
      give: '500.000000',
      get: '45526.25',
      offer: null,
    });
    await payOut(office, claim);
    expect([await office.reserve('SBERRUB'), await office.reserve('USDTTRC20')]).toEqual([
      '17954473.75',
      '250500.000000',
    ]);
  });

  test('in two parts adds up to the claim', async () => {
    const office = await openOffice();
    const claim = await place(office.guest);
    await receive(office, claim, '400');
    expect(await receive(office, claim, '600')).toMatchObject({
      status: 'received',
      get: '91082.50',
      received: '1000.000000',
    });
  });

  test('that is over has the excess priced at the current rate', async () => {
    const office = await openOffice();
    const claim = await place(office.guest);
    await changeDirection(office, { out: '90' });
    expect((await receive(office, claim, '1200')).offer).toMatchObject({
      cause: 'over',
      give: '1200.000000',
      get: '108812.50',
    });
    await office.cashier.call('desk.accept', claim);
    expect((await payOut(office, claim)).history.at(-2)).toMatchObject({
      event: 'accepted',
      actor: 'cashier@example.com',
    });
  });

  test('that comes a second time before the payout sends the claim back for a decision', async () => {
    const office = await openOffice();
    const claim = await place(office.guest);
    await receive(office, claim);
    expect(await receive(office, claim)).toMatchObject({
      status: 'needs_decision',
      offer: { cause: 'over', get: '182195.00' },
    });
  });

  test('that is late, or follows a cancellation, is priced at the current rate', async () => {
    const office = await openOffice();
    const [expired, cancelled] = [await place(office.guest), await place(office.guest)];
    await changeDirection(office, { out: '90' });
    await cancelled.owner.call('claims.cancel', cancelled);
    expect((await receive(office, cancelled)).offer).toMatchObject({ cause: 'late', get: '88620.00' });
    office.pass(TIME_TO_PAY);
    expect((await receive(office, expired)).offer).toMatchObject({ cause: 'late', get: '88620.00' });
    expect((await expired.owner.call('claims.accept', expired)).status).toBe('received');
  });

  test('that came on time keeps the fixed rate, however late the desk records it', async () => {
    const office = await openOffice();
    const [silent, reported, boastful] = [
      await place(office.guest),
      await place(office.guest),
      await place(office.guest),
    ];
    for (const claim of [reported, boastful]) await claim.owner.call('claims.reportPaid', claim);
    await changeDirection(office, { out: '90' });
    office.pass(TIME_TO_PAY + 60);
    expect((await receive(office, silent, '1000', silent.createdAt)).offer!.get).toBe('91082.50');
    expect((await receive(office, reported)).status).toBe('received');
    expect((await receive(office, boastful, '1000', office.now)).offer!.get).toBe('88620.00');
  });

  test('needs a reference, which counts once however it is spelled, and a time that has come', async () => {
    const { guest, cashier } = await openOffice();
    const [first, second] = [await place(guest), await place(guest)];
    await cashier.call('desk.receive', { ...first, body: { amount: '1000', reference: 'AB 12' } });
    const again = (body: object) =>
      cashier.refusal('desk.receive', { ...second, body: { amount: '1000', ...body } });
    expect(await again({ reference: 'ab12' })).toMatchObject({ status: 409, code: 'duplicate_reference' });
    expect((await again({})).fields).toHaveProperty('reference');
    expect((await again({ reference: 'x', arrivedAt: '2999-01-01T00:00:00Z' })).fields).toHaveProperty(
      'arrivedAt',
    );
  });
});

describe('an offer of new figures', () => {
  test('expires, and a changed one is never accepted unseen', async () => {
    const office = await openOffice();
    const claim = await place(office.guest);
    await receive(office, claim, '1200');
    await changeDirection(office, { out: '90' });
    expect((await claim.owner.call('claims.get', claim)).offer!.get).toBe('109305.00');
    office.pass(TIME_TO_PAY);
    expect(await claim.owner.refusal('claims.accept', claim)).toMatchObject({
      code: 'rate_changed',
      quote: { get: '108812.50' },
    });
    expect((await claim.owner.refusal('claims.accept', { ...claim, body: { get: '109305' } })).code).toBe(
      'rate_changed',
    );
    expect((await claim.owner.call('claims.accept', { ...claim, body: { get: '108812.50' } })).get).toBe(
      '108812.50',
    );
  });

  test.each([
    { obstacle: 'below_min', code: 'outside_limits', amount: '5' },
    { obstacle: 'above_max', code: 'outside_limits', amount: '60000' },
    { obstacle: 'above_reserve', code: 'insufficient_reserve', amount: '2000' },
  ])('leaves only a refund when it is $obstacle', async ({ obstacle, code, amount }) => {
    const office = await openOffice();
    await leaveReserve(office, 'SBERRUB', '100000');
    const claim = await place(office.guest);
    await receive(office, claim, amount);
    expect(await claim.owner.call('claims.get', claim)).toMatchObject({
      offer: { obstacle },
      actions: ['request-refund', 'correct-payout'],
    });
    expect((await claim.owner.refusal('claims.accept', claim)).code).toBe(code);
  });

  test('cannot price an excess in a closed direction', async () => {
    const office = await openOffice();
    const claim = await place(office.guest);
    await changeDirection(office, { enabled: false });
    expect((await receive(office, claim, '1200')).offer).toMatchObject({ get: null, obstacle: 'closed' });
  });

  test('left undecided becomes a refund, for which the customer can still name an account', async () => {
    const office = await openOffice();
    const claim = await place(office.guest);
    await receive(office, claim, '500');
    office.pass(86_400);
    expect(await claim.owner.call('claims.get', claim)).toMatchObject({
      status: 'refund_due',
      refund: { amount: '500.000000' },
    });
    expect(await office.reserve('SBERRUB')).toBe(FULL);
    const named = await claim.owner.call('claims.setRefundAccount', { ...claim, body: back });
    expect(named.refund!.account).toBe(TRON_ADDRESS);
  });
});

test('a refund is all that came in, whatever the rate does, and records where it went', async () => {
  const office = await openOffice();
  const claim = await place(office.guest);
  await receive(office, claim, '333.333333');
  expect((await office.cashier.refusal('desk.refund', { ...claim, body: back })).code).toBe('wrong_status');
  await claim.owner.call('claims.requestRefund', claim);
  expect((await receive(office, claim, '1')).status).toBe('refund_due');
  await changeDirection(office, { out: '80' });
  expect(
    (await office.cashier.refusal('desk.refund', { ...claim, body: { reference: 'r' } })).fields,
  ).toHaveProperty('account');
  expect(await office.cashier.call('desk.refund', { ...claim, body: back })).toMatchObject({
    status: 'refunded',
    refund: { amount: '334.333333', account: TRON_ADDRESS },
  });
  expect([await office.reserve('SBERRUB'), await office.reserve('USDTTRC20')]).toEqual([
    FULL,
    '250000.000000',
  ]);
});

describe('unmatched money', () => {
  test('after completion is held apart, and can be refunded once', async () => {
    const office = await openOffice();
    const claim = await complete(office, office.guest);
    expect(await receive(office, claim, '70')).toMatchObject({
      status: 'completed',
      received: '1000.000000',
    });
    expect(await office.reserve('USDTTRC20')).toBe('251000.000000');
    const { count, results } = await office.cashier.call('desk.unmatched', {});
    expect([count, results[0]!.amount]).toEqual([1, '70.000000']);

    const refund = { params: { id: results[0]!.id }, body: back };
    expect((await office.cashier.call('desk.refundUnmatched', refund)).state).toBe('refunded');
    expect((await office.cashier.refusal('desk.refundUnmatched', refund)).code).toBe('wrong_status');
  });

  test('once taken for a refund, is closed to everyone else until it is released', async () => {
    const { cashier, manager } = await openOffice();
    const body = { currency: 'USDTTRC20', amount: '70', reference: 'STRAY-1' };
    const params = { id: (await cashier.call('desk.recordUnmatched', { body })).id };
    await manager.call('desk.takeUnmatched', { params });
    expect((await cashier.call('desk.unmatched', {})).results).toMatchObject([
      { takenBy: { email: 'manager@example.com' } },
    ]);
    const refusals = await Promise.all([
      cashier.refusal('desk.takeUnmatched', { params }),
      cashier.refusal('desk.releaseUnmatched', { params }),
      cashier.refusal('desk.refundUnmatched', { params, body: back }),
      cashier.refusal('desk.attachUnmatched', { params, body: { claimNumber: 1 } }),
    ]);
    expect(refusals.map(({ code }) => code)).toEqual(['taken', 'taken', 'taken', 'taken']);

    await manager.call('desk.releaseUnmatched', { params });
    await cashier.call('desk.takeUnmatched', { params });
    await manager.call('desk.releaseUnmatched', { params });
    expect((await manager.call('desk.refundUnmatched', { params, body: back })).state).toBe('refunded');
  });

  test('with no claim can be attached to one in its currency, or voided by a manager', async () => {
    const { guest, cashier, manager } = await openOffice();
    const [claim, other] = [await place(guest), await place(guest, { from: 'BTC', give: '0.01' })];
    const record = async (reference: string) => ({
      id: (
        await cashier.call('desk.recordUnmatched', {
          body: { currency: 'USDTTRC20', amount: '1000', reference },
        })
      ).id,
    });
    const params = await record('found');
    expect(
      (await cashier.refusal('desk.attachUnmatched', { params, body: { claimNumber: other.number } })).fields,
    ).toHaveProperty('claimNumber');
    await cashier.call('desk.attachUnmatched', { params, body: { claimNumber: claim.number } });
    expect((await guest.call('claims.get', claim)).status).toBe('received');

    await manager.call('office.voidUnmatched', { params: await record('typo'), body: { reason: 'Typo' } });
    expect((await cashier.call('desk.unmatched', {})).count).toBe(0);
  });
});
