import { expect, test } from 'vitest';
import { openShift, payOut, place } from '../support/claims';
import { cashIn, countsOf, deal, MANAGER, openDesk, SELL_200_USD, START } from './support';

const FIVE_THOUSAND = { kind: 'transfer', currency: 'CASHUSD', amount: '5000' } as const;

/** The cashier, at the first till, has sent $5,000 to the manager at the second. */
async function sent() {
  const desk = await openDesk();
  const second = await openShift(desk.manager, 1);
  await desk.cashier.call('desk.moveCash', {
    body: { ...FIVE_THOUSAND, toTillId: second.till.id, inTransit: true },
  });
  const [transit] = await desk.manager.call('desk.transits');
  const dollars = async () => [
    (await cashIn(desk.manager, 0)).CASHUSD,
    (await cashIn(desk.manager, 1)).CASHUSD,
  ];
  return { ...desk, second, dollars, transit: { params: { id: transit!.id } } };
}

test('cash in transit is in neither till until it is accepted, once, and the sender hears of it', async () => {
  const { office, cashier, manager, transit, dollars } = await sent();
  const reserve = await office.reserve('CASHUSD');
  expect(await dollars()).toEqual(['15000.00', '20000.00']);
  expect((await manager.call('office.checkLedger')).problems).toEqual([]);
  expect((await cashier.refusal('desk.acceptTransit', transit)).code).toBe('wrong_till');

  await manager.call('desk.acceptTransit', transit);
  expect((await manager.refusal('desk.acceptTransit', transit)).code).toBe('wrong_status');
  expect((await cashier.refusal('desk.recallTransit', transit)).code).toBe('wrong_status');
  expect(await dollars()).toEqual(['15000.00', '25000.00']);
  expect(await office.reserve('CASHUSD')).toBe(reserve);
  expect(await cashier.call('desk.transits')).toMatchObject([{ state: 'accepted' }]);
  office.pass(3600);
  expect(await cashier.call('desk.transits')).toEqual([]);
});

test('the Z reports of both tills say what is still in transit', async () => {
  const { cashier, manager, second, transit } = await sent();
  const close = (id: number) => manager.call('desk.closeShift', { params: { id }, body: { counts: [] } });
  const line = { ...transit.params, asset: 'USD', amount: '5000.00' };
  const { shift } = await cashier.call('desk.ownShift');
  expect((await close(shift!.id)).inTransit).toEqual([{ ...line, way: 'out' }]);
  expect((await close(second.id)).inTransit).toEqual([{ ...line, way: 'in' }]);
});

test('declined cash stays in transit until the sender takes it back', async () => {
  const { cashier, manager, transit, dollars } = await sent();
  await manager.call('desk.declineTransit', { ...transit, body: { reason: 'A note is missing' } });
  expect(await cashier.call('desk.transits')).toMatchObject([
    { state: 'declined', reason: 'A note is missing' },
  ]);
  expect(await dollars()).toEqual(['15000.00', '20000.00']);
  await cashier.call('desk.recallTransit', transit);
  expect(await dollars()).toEqual(['20000.00', '20000.00']);
});

test('both shifts close with no difference, and whoever opens the till next finds the cash waiting', async () => {
  const { cashier, manager, params, second, transit, dollars } = await sent();
  const reports = [
    await cashier.call('desk.closeShift', { params, body: { counts: countsOf({ CASHUSD: '15000' }) } }),
    await manager.call('desk.closeShift', { params: { id: second.id }, body: { counts: countsOf(START) } }),
  ];
  expect(reports.flatMap(({ lines }) => lines).filter(({ difference }) => Number(difference) !== 0)).toEqual(
    [],
  );
  await openShift(cashier, 1);
  expect(await cashier.call('desk.transits')).toMatchObject([{ state: 'sent' }]);
  expect((await cashier.refusal('desk.recallTransit', transit)).code).toBe('forbidden');
  await cashier.call('desk.acceptTransit', transit);
  expect(await dollars()).toEqual(['15000.00', '25000.00']);
});

test("a manager calls cash back to the vault when the sender's till is closed", async () => {
  const { cashier, manager, params, transit } = await sent();
  await cashier.call('desk.closeShift', { params, body: { counts: [] } });
  await manager.call('desk.recallTransit', transit);
  const vault = await manager.call('office.statement', { params: { currency: 'CASHUSD' }, query: {} });
  expect(vault.results[0]).toMatchObject({ kind: 'transfer', amount: '5000.00' });
});

test('a close or an opening on figures that no longer hold is refused with the new ones', async () => {
  const { cashier, manager, params, shift } = await openDesk();
  await openShift(manager, 1);
  const counts = countsOf(START);
  const { lines: shown } = await cashier.call('desk.previewClosing', { params, body: { counts } });
  await manager.call('desk.moveCash', { body: { ...FIVE_THOUSAND, toTillId: shift.till.id } });

  const moved = {
    code: 'books_changed',
    lines: expect.arrayContaining([expect.objectContaining({ difference: '-5000.00' })]),
  };
  expect(await cashier.refusal('desk.closeShift', { params, body: { counts, shown } })).toMatchObject(moved);
  await cashier.call('desk.closeShift', { params, body: { counts: [] } });
  const opening = { tillId: shift.till.id, counts, shown };
  expect(await cashier.refusal('desk.openShift', { body: opening })).toMatchObject(moved);
});

test('a rate of 925 for 92.5 is refused before the password is looked at', async () => {
  const { cashier } = await openDesk();
  const action = { ...SELL_200_USD, kind: 'rate', rate: { in: '1', out: '925' } };
  const { fields } = await cashier.refusal('desk.approve', {
    body: { ...MANAGER, password: 'wrong', action },
  });
  expect(Object.keys(fields!)).toEqual(['action.rate']);
});

test('a reversal takes the till below zero only once that is agreed', async () => {
  const { cashier, manager } = await openDesk();
  const params = { id: (await deal(cashier)).id };
  await cashier.call('desk.moveCash', {
    body: { kind: 'collection', currency: 'CASHUSD', amount: '20100', party: 'Guard' },
  });
  const body = { reason: 'A mistake', overdraw: false };
  expect((await manager.refusal('desk.reverseDeal', { params, body })).code).toBe('till_overdrawn');
  await manager.call('desk.reverseDeal', { params, body: { ...body, overdraw: true } });
  expect((await cashIn(manager)).CASHUSD).toBe('-100.00');
});

test("undoing a claim's cash or unmatched cash takes the till below zero only once that is agreed", async () => {
  const { office, cashier, manager } = await openDesk();
  async function paidInCash() {
    const claim = await place(office.guest, { from: 'CASHUSD', to: 'SBERRUB', give: '200' });
    const { receipts } = await cashier.call('desk.receive', {
      params: claim.params,
      body: { amount: '200' },
    });
    return { ...claim, receiptId: receipts[0]!.id };
  }
  const [open, completed] = [await paidInCash(), await paidInCash()];
  await payOut(office, completed);
  const stray = await cashier.call('desk.recordUnmatched', { body: { currency: 'CASHUSD', amount: '200' } });
  await cashier.call('desk.moveCash', {
    body: { kind: 'collection', currency: 'CASHUSD', amount: '20500', party: 'Guard' },
  });

  for (const [name, params, more] of [
    ['office.voidReceipt', open.params, { receiptId: open.receiptId }],
    ['office.reverse', completed.params, {}],
    ['office.voidUnmatched', { id: stray.id }, {}],
  ] as const) {
    const input = (overdraw: boolean) =>
      ({ params, body: { ...more, reason: 'A mistake', overdraw } }) as never;
    expect((await manager.refusal(name, input(false))).code).toBe('till_overdrawn');
    await manager.call(name, input(true));
  }
  expect((await cashIn(manager)).CASHUSD).toBe('-500.00');
});
