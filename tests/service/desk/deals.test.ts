import { describe, expect, test } from 'vitest';
import { later } from '#server/clock';
import { openShift, place } from '../support/claims';
import { openOffice } from '../support/office';
import { cashIn, deal, MANAGER, openDesk, refusedDeal, SELL_200_USD, START } from './support';

describe('a walk-in deal', () => {
  test('moves both currencies in the till and gives a receipt with the change', async () => {
    const { cashier } = await openDesk();
    const { receiptNumber, receipt } = await deal(cashier, { tendered: '250' });
    expect(receiptNumber).toBe(1);
    expect(receipt).toMatchObject({
      kind: 'deal',
      staff: 'cashier@example.com',
      cash: [
        { asset: 'USD', amount: '200.00' },
        { asset: 'RUB', amount: '-18315.00' },
      ],
      deal: { terms: 'listed', tendered: '250.00', change: '50.00' },
    });
    expect(await cashIn(cashier)).toEqual({ ...START, CASHUSD: '20200.00', CASHRUB: '1981685.00' });
  });

  test('needs an open shift and a member of staff', async () => {
    const office = await openOffice();
    expect(await refusedDeal(office.cashier)).toMatchObject({ status: 409, code: 'no_open_shift' });
    expect(await refusedDeal(office.customer)).toMatchObject({ status: 403 });
  });

  test('is refused for bad figures, and uses up no receipt number', async () => {
    const { cashier } = await openDesk();
    const cases = [
      [{ get: '18400' }, { code: 'rate_changed', quote: { get: '18315.00' } }],
      [{ give: '200.50' }, { fields: { give: expect.anything() } }],
      [{ give: '1', get: '91' }, { fields: { give: expect.anything() } }],
      [{ to: 'SBERRUB' }, { fields: { to: expect.anything() } }],
      [{ from: 'NOSUCH' }, { fields: { from: expect.anything() } }],
      [{ tendered: '199' }, { fields: { tendered: expect.anything() } }],
      [
        { give: '30000', get: '2747250' },
        { status: 409, code: 'insufficient_reserve' },
      ],
    ] as const;
    for (const [changes, refusal] of cases)
      expect(await refusedDeal(cashier, changes)).toMatchObject(refusal);
    expect(await cashIn(cashier)).toEqual(START);
    expect((await deal(cashier)).receiptNumber).toBe(1);
  });

  test('cannot take cash that is held for a booking, until the booking lapses', async () => {
    const { office, cashier, manager } = await openDesk();
    await manager.call('office.adjustReserve', {
      params: { currency: 'CASHRUB' },
      body: { amount: '-8000000', reason: 'Leave only the tills' },
    });
    await manager.call('office.changeSettings', { body: { bookableCashPercent: 100 } });
    await place(office.guest, { to: 'CASHRUB', give: '43800' });
    expect(await refusedDeal(cashier)).toMatchObject({ status: 409, code: 'insufficient_reserve' });
    const { cash } = await cashier.call('desk.ownShift');
    expect(cash[0]).toEqual({
      currency: 'CASHRUB',
      amount: '2000000.00',
      payable: await office.reserve('CASHRUB'),
    });

    office.pass(16 * 60);
    expect((await deal(cashier)).receiptNumber).toBe(1);
  });

  test("over the threshold needs the customer's ID, and at it does not", async () => {
    const { cashier, manager } = await openDesk();
    await manager.call('office.changeSettings', { body: { idThreshold: '18500' } });
    await deal(cashier);
    const larger = { give: '400', get: '36630' };
    expect(await refusedDeal(cashier, larger)).toMatchObject({ status: 400, code: 'id_required' });
    const customer = { name: 'Тестовый Клиент', document: '0000 000001' };
    expect((await deal(cashier, { ...larger, customer })).receipt.deal?.customer).toEqual(customer);
  });

  test('is booked once however often its key is sent, also across a restart', async () => {
    const { office, cashier } = await openDesk();
    const keyed = cashier.with({ 'idempotency-key': 'one-deal' });
    const [first, second] = await Promise.all([deal(keyed), deal(keyed)]);
    await office.restart();
    expect([second, await deal(keyed)]).toEqual([first, first]);
    expect((await cashIn(cashier)).CASHUSD).toBe('20200.00');
  });

  test('is numbered per till with no gaps, when deals and refusals race', async () => {
    const { cashier, manager } = await openDesk();
    await openShift(manager, 1);
    const body = { ...SELL_200_USD, give: '4000', get: '366300' };
    const race = (client: typeof cashier) =>
      Promise.all(Array.from({ length: 8 }, () => client.send('desk.deal', { body })));
    for (const replies of await Promise.all([race(cashier), race(manager)])) {
      const numbers = replies.filter(({ status }) => status === 201).map((reply) => reply.body.receiptNumber);
      expect(numbers.sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5]);
    }
  });

  test('is printed as an original once, and as a copy from then on', async () => {
    const { cashier } = await openDesk();
    const params = { id: (await deal(cashier)).receipt.id };
    expect((await cashier.call('desk.printDocument', { params })).copy).toBe(false);
    expect((await cashier.call('desk.printDocument', { params })).copy).toBe(true);
  });
});

describe("a manager's approval", () => {
  async function deskWithDeal() {
    const desk = await openDesk();
    const { id } = await deal(desk.cashier);
    const action = { kind: 'reversal', dealId: id } as const;
    const reversal = (approvalId?: number, dealId = id) => ({
      params: { id: dealId },
      body: { reason: 'Wrong currency', approvalId },
    });
    return { ...desk, action, reversal };
  }

  test('lets a cashier reverse a deal once, by a new receipt that cites the old one', async () => {
    const { cashier, action, reversal } = await deskWithDeal();
    expect(await cashier.refusal('desk.reverseDeal', reversal())).toMatchObject({
      code: 'approval_required',
    });
    const approval = await cashier.call('desk.approve', { body: { ...MANAGER, action } });
    expect(await cashier.call('desk.reverseDeal', reversal(approval.id))).toMatchObject({
      kind: 'reversal',
      number: 2,
      reverses: 1,
      note: 'Wrong currency',
      approver: MANAGER.email,
    });
    expect(await cashIn(cashier)).toEqual(START);
    expect((await cashier.call('desk.ownShift')).recent[1]).toMatchObject({ number: 1, reversed: true });
    expect(await cashier.refusal('desk.reverseDeal', reversal(approval.id))).toMatchObject({
      code: 'wrong_status',
    });
  });

  test('is good for no other deal, and not after five minutes', async () => {
    const { office, cashier, action, reversal } = await deskWithDeal();
    const other = await deal(cashier);
    const { id } = await cashier.call('desk.approve', { body: { ...MANAGER, action } });
    expect((await cashier.refusal('desk.reverseDeal', reversal(id, other.id))).status).toBe(403);
    office.pass(301);
    expect((await cashier.refusal('desk.reverseDeal', reversal(id))).status).toBe(403);
  });

  test("takes a manager's password alone, and five wrong tries stop it for a while", async () => {
    const { office, cashier, action } = await deskWithDeal();
    const wrong = [
      { email: 'cashier@example.com' },
      ...Array.from({ length: 4 }, () => ({ password: 'mistyped' })),
    ];
    for (const change of wrong) {
      expect(
        (await cashier.refusal('desk.approve', { body: { ...MANAGER, ...change, action } })).status,
      ).toBe(400);
    }
    expect((await cashier.refusal('desk.approve', { body: { ...MANAGER, action } })).status).toBe(429);
    office.pass(15 * 60);
    await cashier.call('desk.approve', { body: { ...MANAGER, action } });
  });

  test('starts no login and stores no request', async () => {
    const { office, cashier, action } = await deskWithDeal();
    const { reader } = office.service.database;
    const stored = () =>
      Promise.all([
        reader.selectFrom('logins').selectAll().execute(),
        reader.selectFrom('requests').selectAll().execute(),
      ]);
    const before = await stored();
    await cashier
      .with({ 'idempotency-key': 'ignored' })
      .call('desk.approve', { body: { ...MANAGER, action } });
    expect(await stored()).toEqual(before);
  });

  test('is not needed by a manager, whose reversal goes into the shift now open at the till', async () => {
    const { cashier, manager, params, reversal } = await deskWithDeal();
    const report = await cashier.call('desk.closeShift', { params, body: { counts: [] } });
    expect(await manager.refusal('desk.reverseDeal', reversal())).toMatchObject({ code: 'no_open_shift' });
    const next = await openShift(manager);
    expect(await manager.call('desk.reverseDeal', reversal())).toMatchObject({ shiftId: next.id, number: 2 });
    expect(await cashier.call('desk.report', { params })).toEqual(report);
  });

  test('of a special rate covers one deal of that sum at that rate', async () => {
    const { cashier } = await openDesk();
    const special = { ...SELL_200_USD, get: '18440', rate: { in: '1', out: '92.2' } };
    expect(await refusedDeal(cashier, special)).toMatchObject({ code: 'approval_required' });
    const approval = await cashier.call('desk.approve', {
      body: { ...MANAGER, action: { ...special, kind: 'rate' } },
    });
    const approved = { ...special, approvalId: approval.id };
    expect((await refusedDeal(cashier, { ...approved, give: '400', get: '36880' })).status).toBe(403);
    expect(
      (await refusedDeal(cashier, { ...approved, get: '18600', rate: { in: '1', out: '93' } })).status,
    ).toBe(403);
    expect((await deal(cashier, approved)).receipt).toMatchObject({
      approver: MANAGER.email,
      deal: { terms: 'special' },
    });
    expect((await refusedDeal(cashier, approved)).status).toBe(403);
  });

  test('does not let a mistyped rate through', async () => {
    const { manager } = await openDesk();
    await openShift(manager, 1);
    const refusal = await refusedDeal(manager, { get: '184400', rate: { in: '1', out: '922' } });
    expect(refusal.fields).toHaveProperty('rate');
  });
});

test("a manager enters a paper deal in anyone's shift, at its own rate, once", async () => {
  const { office, cashier, manager, params } = await openDesk();
  const body = { ...SELL_200_USD, get: '18000', reference: 'a-17', madeAt: later(office.now, -3600) };
  const refusal = (changes: object) =>
    manager.refusal('office.paperDeal', { params, body: { ...body, ...changes } });
  expect((await cashier.refusal('office.paperDeal', { params, body })).status).toBe(403);
  expect((await refusal({ get: '180000' })).fields).toHaveProperty('get');
  expect((await refusal({ madeAt: later(office.now, 3600) })).fields).toHaveProperty('madeAt');

  const { receipt } = await manager.call('office.paperDeal', { params, body });
  expect(receipt.deal).toMatchObject({ terms: 'paper', paper: { reference: 'A-17', madeAt: body.madeAt } });
  expect((await cashIn(cashier)).CASHRUB).toBe('1982000.00');
  expect(await refusal({ reference: 'A-17' })).toMatchObject({ code: 'duplicate_reference' });
});
