import { expect, test } from 'vitest';
import { paperName } from '#shared/people/paper-name';
import { openShift, place, receive } from '../support/claims';
import { cashIn, MANAGER, openDesk, START } from './support';

/** 1,070 dollars for 99,965 roubles, unless something else is wanted. */
async function openWithBooking(to = 'CASHUSD') {
  const desk = await openDesk();
  const claim = await place(desk.office.guest, { from: 'CASHRUB', to, give: '100000', branchId: 1 });
  const { params, give, get, pickupCode } = claim;
  return { ...desk, claim, params, body: { give, get, pickupCode, tendered: '100000' } };
}

test('a booking completes in one step, with change and one receipt that has both sums and the rate', async () => {
  const { cashier, params, body } = await openWithBooking();
  const { claim, receipt } = await cashier.call('desk.serveVisit', { params, body });
  expect(claim).toMatchObject({ status: 'completed', received: '99965.00' });
  expect(receipt.joint).toMatchObject({
    cash: [{ amount: '99965.00' }, { amount: '-1070.00' }],
    tender: { amount: '100000.00', change: '35.00' },
    booking: { give: '99965.00', get: '1070.00', rate: { in: claim.in, out: claim.out } },
  });
  expect(await cashIn(cashier)).toEqual({ ...START, CASHRUB: '2099965.00', CASHUSD: '18930.00' });
  expect((await cashier.refusal('desk.serveVisit', { params, body })).code).toBe('wrong_status');
});

test('too little cash, a wrong code, other figures, a missing ID, a freeze or an empty till book nothing', async () => {
  const { cashier, manager, params, body } = await openWithBooking();
  const refusal = (changes = {}) =>
    cashier.refusal('desk.serveVisit', { params, body: { ...body, ...changes } });
  expect((await refusal({ tendered: '99000' })).fields).toHaveProperty('tendered');
  expect((await refusal({ pickupCode: 'wrong' })).fields).toHaveProperty('pickupCode');
  expect((await refusal({ get: '1071' })).code).toBe('rate_changed');
  const collection = { kind: 'collection', currency: 'CASHUSD', amount: '19500', party: 'A' } as const;
  await cashier.call('desk.moveCash', { body: collection });
  expect((await refusal()).code).toBe('insufficient_reserve');
  await manager.call('office.changeSettings', { body: { idThreshold: '40000' } });
  expect((await refusal()).code).toBe('id_required');
  await manager.call('office.freeze', { params, body: { reason: 'A doubt' } });
  expect((await refusal()).code).toBe('claim_frozen');

  expect(await cashier.call('desk.claim', { params })).toMatchObject({
    status: 'awaiting_payment',
    receipts: [],
  });
  expect(await cashIn(cashier)).toEqual({ ...START, CASHUSD: '500.00' });
});

async function raiseTheDollar({ manager }: Awaited<ReturnType<typeof openDesk>>) {
  await manager.call('office.setDirection', {
    params: { from: 'CASHRUB', to: 'CASHUSD' },
    body: { rate: { in: '95', out: '1' }, margin: '0', fee: '0', min: '1000', max: '5000000', enabled: true },
  });
}

test('a customer who brought less gets what it buys at the booked rate, and the rest as change', async () => {
  const desk = await openWithBooking();
  const { cashier, params, body } = desk;
  await raiseTheDollar(desk);
  const { give, get, lapsed } = await cashier.call('desk.previewVisit', { params, body: { give: '50000' } });
  expect([give, get, lapsed]).toEqual(['49983.00', '535.00', false]);
  const served = await cashier.call('desk.serveVisit', {
    params,
    body: { ...body, give, get, tendered: '50000' },
  });
  expect(served.claim).toMatchObject({ status: 'completed', give, get });
  expect(served.receipt.joint!.tender!.change).toBe('17.00');
});

test("a lapsed booking is served at today's rate, and never at figures that were not shown", async () => {
  const desk = await openWithBooking();
  const { office, cashier, claim, params, body } = desk;
  office.pass((Date.parse(claim.expiresAt) - Date.parse(office.now)) / 1000 + 1);
  await raiseTheDollar(desk);
  expect((await cashier.refusal('desk.serveVisit', { params, body })).code).toBe('rate_changed');
  const { give, get, lapsed } = await cashier.call('desk.previewVisit', { params, body: {} });
  expect([give, get, lapsed]).toEqual(['99940.00', '1052.00', true]);
  const served = await cashier.call('desk.serveVisit', { params, body: { ...body, give, get } });
  expect(served.claim).toMatchObject({ status: 'completed', give, get });
  expect(served.receipt.joint!.tender!.change).toBe('60.00');
});

test('a booking that needs an identity check takes the cash, and pays nothing out', async () => {
  const { cashier, manager, params, body } = await openWithBooking();
  await manager.call('office.changeSettings', { body: { checkClaimFrom: '50000' } });
  const { claim, receipt } = await cashier.call('desk.serveVisit', { params, body });
  expect(claim.status).toBe('verification');
  expect(receipt.joint).toMatchObject({ cash: [{ amount: '99965.00' }], tender: { change: '35.00' } });
});

test('cash for a transfer gives change, and leaves the payout to be sent', async () => {
  const { cashier, params, body } = await openWithBooking('USDTTRC20');
  const { claim, receipt } = await cashier.call('desk.serveVisit', {
    params,
    body: { ...body, tendered: '105000' },
  });
  expect(claim.status).toBe('received');
  expect(receipt.joint).toMatchObject({
    cash: [{ amount: '100000.00' }],
    tender: { change: '5000.00' },
    booking: { get: claim.get },
  });
});

test("a transfer's payout in cash has both sums and the rate on its receipt", async () => {
  const { office, cashier } = await openDesk();
  const claim = await place(office.guest, { to: 'CASHRUB' });
  const { params, give, get, pickupCode } = claim;
  expect((await cashier.refusal('desk.serveVisit', { params, body: { give, get } })).code).toBe(
    'wrong_status',
  );
  await receive(office, claim);
  await cashier.call('desk.payOut', { params, body: { pickupCode } });
  expect((await cashier.call('desk.ownShift')).recent[0]!.joint!.booking).toMatchObject({ give, get });
});

test('a reversal returns the booked sums, not what was handed over, on one receipt', async () => {
  const { cashier, manager, params, body } = await openWithBooking();
  await cashier.call('desk.serveVisit', { params, body });
  await manager.call('office.reverse', { params, body: { reason: 'A mistake' } });
  expect(await cashIn(cashier)).toEqual(START);
  const { recent } = await cashier.call('desk.ownShift');
  expect(recent[0]!.joint!.cash).toMatchObject([{ amount: '1070.00' }, { amount: '-99965.00' }]);
  expect(recent[2]!.joint!.parts).toMatchObject([{ reversed: true }, { reversed: true }]);
});

test("a cashier reverses a served booking at its till, with a manager's approval", async () => {
  const { cashier, manager, claim, params, body, shift } = await openWithBooking();
  await cashier.call('desk.serveVisit', { params, body });
  const unapproved = { params: { number: claim.number }, body: { reason: 'A mistake' } };
  expect((await cashier.refusal('desk.reverseVisit', unapproved)).code).toBe('approval_required');

  const action = { kind: 'visit_reversal', claimNumber: claim.number } as const;
  const { id: approvalId } = await cashier.call('desk.approve', { body: { ...MANAGER, action } });
  const approved = { ...unapproved, body: { ...unapproved.body, approvalId } };
  await cashier.call('desk.closeShift', { params: { id: shift.id }, body: { counts: [] } });
  const managers = await openShift(manager);
  const elsewhere = await openShift(cashier, 1);
  expect((await cashier.refusal('desk.reverseVisit', approved)).code).toBe('wrong_till');

  for (const { id } of [elsewhere, managers])
    await manager.call('desk.closeShift', { params: { id }, body: { counts: [] } });
  await openShift(cashier);
  const { joint, onPaper } = await cashier.call('desk.reverseVisit', approved);
  expect(joint!.parts).toHaveLength(2);
  const nameAt = async ({ id }: { id: number }) =>
    paperName((await manager.call('desk.report', { params: { id } })).shift.cashier);
  expect(onPaper).toMatchObject({ staff: await nameAt(shift), approver: await nameAt(managers) });
  expect(await cashIn(cashier)).toEqual(START);
});

test('a program that records the cash by itself still gets an overpayment to decide on', async () => {
  const { cashier, params } = await openWithBooking();
  const claim = await cashier.call('desk.receive', { params, body: { amount: '100000' } });
  expect(claim.status).toBe('needs_decision');
});
