import { expect, test } from 'vitest';
import { jobs } from '#server/wiring/jobs';
import { dayIn } from '#shared/desk/days';
import { addDays } from '#shared/reports/period';
import { provenProfit } from '../reports/support';
import { openShift, place } from '../support/claims';
import { emptyOffice, plan } from '../support/founding';
import { newOffice, openOffice, signInEveryone, type TestOffice } from '../support/office';

/** What programs that were written against the plain demo rely on. */
async function promised({ guest, customer, manager }: TestOffice) {
  const tills = await manager.call('desk.tills');
  return {
    calculator: await guest.call('calculator.directions'),
    course: await customer.call('calculator.course', { params: { from: 'USDTTRC20', to: 'SBERRUB' } }),
    tills: tills.filter(({ branchId }) => branchId === 1).map(({ id, balances }) => ({ id, balances })),
    captcha: (await guest.call('calculator.settings')).captchaClaim,
  };
}

// In Moscow: a moment after the last day has begun, and an evening.
test.for(['2036-10-31T21:10:01.000Z', '2036-11-20T19:00:00.000Z'])(
  'the full demo, first opened at %s, has true books and keeps what is promised of it',
  { timeout: 120_000 },
  async (now) => {
    const office = await newOffice(true);
    Object.assign(office, { now, plainDemo: false });
    await office.start();
    await signInEveryone(office);
    const { manager, cashier, guest } = office;
    const plain = await openOffice();

    expect(await manager.call('office.checkLedger')).toMatchObject({ ok: true, problems: [] });
    const day = dayIn(now, 'Europe/Moscow');
    const profit = await provenProfit(office, { from: addDays(day, -6), to: day });
    expect(Number(profit.net)).toBeGreaterThan(0);
    const whole = await manager.call('office.profit', { query: { from: addDays(day, -30), to: day } });
    expect(Number(whole.margin)).toBeGreaterThan(Number(whole.costs));
    expect(Number(whole.net)).toBeGreaterThan(0);
    expect(whole.costsByKind.length).toBeGreaterThan(6);

    const db = office.service.database.reader;
    const times = (await db.selectFrom('transactions').select('at').orderBy('id').execute()).map(
      ({ at }) => at,
    );
    expect([...times, now]).toEqual([...times, now].sort());
    expect(await db.selectFrom('shifts').select('id').where('closedAt', 'is', null).execute()).toEqual([]);
    expect(await promised(office)).toEqual(await promised(plain));
    for (const { currency, available } of await plain.manager.call('calculator.reserves'))
      expect(Number(await office.reserve(currency)), currency).toBeGreaterThan(Number(available) * 0.8);

    const { results: lines } = await cashier.call('desk.payments', { query: { state: 'unexplained' } });
    expect(lines.map(({ amount }) => amount)).toEqual(['149.37', '12734.19']);
    expect((await cashier.call('desk.claims', { query: { status: 'received' } })).count).toBe(2);

    // Requests that name no branch and no account.
    for (const currency of ['CASHUSD', 'SBPRUB'])
      await manager.call('office.adjustReserve', {
        params: { currency },
        body: { amount: '100', reason: 'Mine' },
      });
    const claim = await place(guest, { from: 'SBPRUB', to: 'CASHUSD', give: '10000' });
    expect(claim).toMatchObject({ branch: { id: 1 }, deposit: { account: 'DEMO-SBPRUB-DO-NOT-PAY' } });
    await cashier.call('desk.receive', {
      params: claim.params,
      body: { amount: claim.give, reference: 'A1' },
    });
    await openShift(cashier);
    const body = { pickupCode: claim.pickupCode };
    expect((await cashier.call('desk.payOut', { params: claim.params, body })).status).toBe('completed');

    await office.restart();
    expect((await manager.call('desk.tills')).length).toBe(3);
  },
);

test('a demo that has been opened before gets no history', async () => {
  const office = await openOffice();
  office.plainDemo = false;
  await office.restart();
  expect((await office.manager.call('desk.claims', { query: {} })).count).toBe(0);
  expect((await office.manager.call('desk.tills')).length).toBe(2);
});

test('a played bank transfer is received at once, and only once', async () => {
  const office = await openOffice();
  const { owner, params } = await place(office.guest, { from: 'SBERRUB', to: 'USDTTRC20', give: '10000' });
  for (const _ of [1, 2]) expect((await owner.call('demo.pay', { params })).status).toBe('received');
  expect((await office.cashier.call('desk.payments', { query: {} })).results).toMatchObject([
    { amount: '10000.00', state: 'explained' },
  ]);
});

test('a played crypto payment counts its confirmations up', async () => {
  const office = await openOffice();
  const { owner, params } = await place(office.guest);
  for (const had of [0, 1, 2]) {
    expect((await owner.call('demo.pay', { params })).confirming?.payments).toMatchObject([
      { had, needed: 3 },
    ]);
    await jobs['demo confirmations'].run(office.service);
  }
  expect((await owner.call('claims.get', { params })).status).toBe('received');
});

test('no payment is played for cash, for an ended claim, or in a real office', async () => {
  const office = await openOffice();
  const cash = await place(office.guest, { from: 'CASHUSD', give: '100' });
  const cancelled = await place(office.guest);
  await cancelled.owner.call('claims.cancel', { params: cancelled.params });
  for (const { owner, params } of [cash, cancelled])
    await expect(owner.call('demo.pay', { params })).rejects.toThrow('wrong_status');

  const real = await emptyOffice();
  await real.manager.call('founding.found', { body: plan });
  const { owner, params } = await place(real.guest, { give: '100' });
  await expect(owner.call('demo.pay', { params })).rejects.toThrow('answered 404');
});
