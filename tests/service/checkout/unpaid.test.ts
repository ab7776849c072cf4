import { expect, test } from 'vitest';
import { newClaimOf, place, receive } from '../support/claims';
import { leaveReserve } from '../support/directions';
import { openOffice } from '../support/office';

const dollars = { from: 'CASHRUB', to: 'CASHUSD', give: '900000' };
const tooMany = { status: 429, code: 'too_many_open_claims' };

test("unpaid claims hold at most half of a branch's dollars, and paid ones do not count", async () => {
  const office = await openOffice();
  const { guest, manager, cashier } = office;
  await manager.call('office.changeSettings', { body: { unpaidPercentPerAddress: 100 } });
  const cash = Number(await office.reserve('CASHUSD'));
  const wish = { from: 'USDTTRC20', to: 'CASHUSD', give: '9000' };
  const body = await newClaimOf(guest, wish);
  const placed = [];
  while ((placed.length + 1) * Number(body.get) <= cash / 2) placed.push(await place(guest, wish));

  const held = placed.length * Number(body.get);
  const refusal = await guest.refusal('claims.place', { body });
  expect(refusal).toMatchObject({ status: 409, code: 'insufficient_reserve' });
  expect([cash / 2 - held, refusal.detail]).toEqual([
    6810,
    expect.stringContaining('5000 USD can be booked'),
  ]);
  expect(await cashier.call('desk.unpaid')).toContainEqual({
    currency: 'CASHUSD',
    branchId: 1,
    claims: placed.length,
    held: held.toFixed(2),
    available: (cash - held).toFixed(2),
  });

  await receive(office, placed[0]!);
  await place(guest, wish);
  await manager.call('office.changeSettings', { body: { bookableCashPercent: 100 } });
  await place(guest, wish);
});

test('an address that holds a quarter of a pool gets no more of it, and may still use another', async () => {
  const office = await openOffice();
  await leaveReserve(office, 'SBERRUB', '728660');
  const [first] = [await place(office.guest), await place(office.guest)];
  const body = await newClaimOf(office.guest);
  expect(await office.guest.refusal('claims.place', { body })).toMatchObject(tooMany);
  await place(office.guest, dollars);
  await receive(office, first);
  await office.guest.call('claims.place', { body });
});

test("a customer's share follows them to another address", async () => {
  const office = await openOffice();
  const { customer, guest } = office;
  await leaveReserve(office, 'SBERRUB', '300000');
  await place(customer, { email: 'one@example.com' });
  await office.service.transact(({ db }) => db.updateTable('claims').set({ address: '192.0.2.1' }).execute());
  expect(await customer.refusal('claims.place', { body: await newClaimOf(customer) })).toMatchObject(tooMany);
  const asGuest = await newClaimOf(guest, { email: 'one@example.com' });
  expect(await guest.refusal('claims.place', { body: asGuest })).toMatchObject(tooMany);
  await place(guest);
});

test("guests' claims under a customer's e-mail address do not count against the customer", async () => {
  const { guest, customer } = await openOffice();
  const wish = { email: 'customer@example.com' };
  for (let count = 0; count < 5; count++) await place(guest, wish);
  expect(await guest.refusal('claims.place', { body: await newClaimOf(guest, wish) })).toMatchObject(tooMany);
  expect((await place(customer, wish)).status).toBe('awaiting_payment');
});

test('staff release many claims at once, but none that was meanwhile paid, reported, taken or frozen', async () => {
  const office = await openOffice();
  const { guest, cashier, manager } = office;
  const one = () => place(guest, { to: 'SBPRUB', payout: { account: '+79123456789' } });
  const [idle, seenReported] = [await one(), await one()];
  const [paid, reported, taken, frozen] = [await one(), await one(), await one(), await one()];
  await seenReported.owner.call('claims.reportPaid', seenReported);
  const { results } = await cashier.call('desk.unpaidClaims', { query: { currency: 'SBPRUB' } });
  expect(results[0]).toMatchObject({ number: idle.number, address: '127.0.0.1' });

  await receive(office, paid);
  await reported.owner.call('claims.reportPaid', reported);
  await cashier.call('desk.take', taken);
  await manager.call('office.freeze', { ...frozen, body: { reason: 'To check' } });
  const claims = results.map(({ uuid, status }) => ({ uuid, status }));
  expect(await cashier.call('desk.releaseUnpaid', { body: { claims } })).toEqual({
    released: [idle.number, seenReported.number],
    kept: [paid.number, reported.number, taken.number, frozen.number],
  });
  expect((await guest.call('claims.get', idle)).status).toBe('cancelled');
  expect(await cashier.call('desk.unpaid')).toContainEqual(
    expect.objectContaining({ currency: 'SBPRUB', branchId: null, claims: 3 }),
  );
});
