import { expect, test } from 'vitest';
import type { Call } from '#shared/api/call';
import { calls } from '#shared/api/table';
import { newClaimOf, place } from '../support/claims';
import type { Client } from '../support/client';
import { leaveReserve } from '../support/directions';
import { openOffice } from '../support/office';

const key = crypto.randomUUID();
const keyed = (client: Client) => client.with({ 'idempotency-key': key });

test('the same key and body replay the first answer, at the same moment and after a restart', async () => {
  const office = await openOffice();
  const body = await newClaimOf(office.guest);
  const [first, ...copies] = await Promise.all(
    Array.from({ length: 10 }, () => keyed(office.guest).call('claims.place', { body })),
  );
  await office.restart();
  const reordered = Object.fromEntries(Object.entries(body).reverse()) as typeof body;
  copies.push(await keyed(office.guest).call('claims.place', { body: reordered }));
  for (const copy of copies) expect(copy).toEqual(first);
  expect(await office.reserve('SBERRUB')).toBe('17908917.50');
});

test('the same key with another body or another claim is 422', async () => {
  const { guest, cashier } = await openOffice();
  const [first, second] = [await place(guest), await place(guest)];
  const body = { amount: '1000', reference: 'tx' };
  await keyed(cashier).call('desk.receive', { ...first, body });
  for (const input of [
    { ...first, body: { ...body, amount: '999' } },
    { ...second, body },
  ]) {
    expect(await keyed(cashier).refusal('desk.receive', input)).toMatchObject({
      status: 422,
      code: 'idempotency_mismatch',
    });
  }
});

test("one account's key never replays another's answer", async () => {
  const { guest, customer } = await openOffice();
  const body = await newClaimOf(guest);
  const own = await keyed(customer).call('claims.place', { body });
  expect((await keyed(guest).call('claims.place', { body })).uuid).not.toBe(own.uuid);
});

test('a call that moves money is refused without a key', async () => {
  const { guest } = await openOffice();
  const response = await fetch(guest.urlOf('claims.place'), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(await newClaimOf(guest)),
  });
  expect([response.status, (await response.json()).code]).toEqual([400, 'idempotency_key_required']);
  const required = Object.entries<Call>(calls).filter(([, call]) => call.idempotency === 'required');
  expect(required.map(([name]) => name)).toEqual(
    expect.arrayContaining([
      'desk.receive',
      'desk.payOut',
      'desk.refund',
      'office.reverse',
      'office.adjustReserve',
    ]),
  );
});

test('a refused request stays refused under its key, but bad input leaves the key unused', async () => {
  const office = await openOffice();
  const body = await newClaimOf(office.guest);
  await keyed(office.guest).refusal('claims.place', { body: { ...body, payout: { account: '1' } } });
  await leaveReserve(office, 'SBERRUB', '1');
  expect((await keyed(office.guest).refusal('claims.place', { body })).code).toBe('insufficient_reserve');
  await leaveReserve(office, 'SBERRUB', '1000000');
  expect((await keyed(office.guest).refusal('claims.place', { body })).code).toBe('insufficient_reserve');
});

test('settling tells its sender what a request answered', async () => {
  const { guest, customer } = await openOffice();
  const reply = await keyed(customer).call('claims.place', { body: await newClaimOf(customer) });
  expect(await customer.call('service.settle', { body: { key } })).toEqual({ outcome: 'done', reply });
  expect((await guest.refusal('service.settle', { body: { key } })).status).toBe(403);
});

test('settling voids a request that has not arrived, so that it never books', async () => {
  const office = await openOffice();
  expect(await office.guest.call('service.settle', { body: { key } })).toEqual({ outcome: 'void' });
  expect(
    (await keyed(office.customer).refusal('claims.place', { body: await newClaimOf(office.customer) })).code,
  ).toBe('request_voided');
  expect(await office.reserve('SBERRUB')).toBe('18000000.00');
});

test("a key that can be guessed does not give away a guest's claim", async () => {
  const { guest } = await openOffice();
  await guest.with({ 'idempotency-key': 'order-1' }).call('claims.place', { body: await newClaimOf(guest) });
  expect((await guest.refusal('service.settle', { body: { key: 'order-1' } })).fields).toHaveProperty('key');
});

test('keys that book nothing cannot fill the database', async () => {
  const office = await openOffice();
  const body = await newClaimOf(office.guest);
  await office.manager.call('office.changeSettings', { body: { claimsPerMinute: 2 } });
  await leaveReserve(office, 'SBERRUB', '1');
  const order = async () => (await office.guest.send('claims.place', { body })).status;
  const settle = async (client: Client) =>
    (await client.send('service.settle', { body: { key: crypto.randomUUID() } })).status;
  expect([await order(), await settle(office.guest)]).toEqual([409, 200]);
  expect([await order(), await settle(office.guest), await settle(office.cashier)]).toEqual([429, 429, 200]);
});
