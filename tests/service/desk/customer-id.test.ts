import { expect, test } from 'vitest';
import { place, receive } from '../support/claims';
import { openDesk } from './support';

const customer = { name: 'Иванов Иван', document: 'Паспорт 4510 123456' };
const NO_ID = { customer: null };

async function booking() {
  const desk = await openDesk();
  await desk.manager.call('office.changeSettings', { body: { idThreshold: '50000' } });
  const claim = await place(desk.office.guest, { from: 'CASHUSD', to: 'CASHRUB', give: '1000' });
  const lastReceipt = async () => (await desk.cashier.call('desk.ownShift')).recent[0];
  return { ...desk, claim, params: claim.params, lastReceipt };
}

test('a large booking needs an ID even for a small part, once a visit, and both receipts carry it', async () => {
  const { cashier, claim, params, lastReceipt } = await booking();
  expect((await cashier.refusal('desk.receive', { params, body: { amount: '10', ...NO_ID } })).code).toBe(
    'id_required',
  );
  await cashier.call('desk.receive', { params, body: { amount: '1000', customer } });
  expect(await lastReceipt()).toMatchObject({ kind: 'receipt', customer });
  await cashier.call('desk.payOut', { params, body: { pickupCode: claim.pickupCode!, ...NO_ID } });
  expect(await lastReceipt()).toMatchObject({ kind: 'payout', customer });
});

test('a program that knows nothing of IDs is served, and the way out still asks', async () => {
  const { office, cashier, claim, params, lastReceipt } = await booking();
  await receive(office, claim);
  const payout = { pickupCode: claim.pickupCode!, ...NO_ID };
  expect((await cashier.refusal('desk.payOut', { params, body: payout })).code).toBe('id_required');
  await cashier.call('desk.requestRefund', { params, body: {} });
  expect((await cashier.refusal('desk.refund', { params, body: NO_ID })).code).toBe('id_required');
  await cashier.call('desk.refund', { params, body: { customer } });
  expect(await lastReceipt()).toMatchObject({ kind: 'refund', customer });
});

test('unmatched cash needs one over the threshold, in and out', async () => {
  const { cashier } = await booking();
  const body = { currency: 'CASHRUB', amount: '50001', ...NO_ID };
  await cashier.call('desk.recordUnmatched', { body: { ...body, amount: '50000' } });
  expect((await cashier.refusal('desk.recordUnmatched', { body })).code).toBe('id_required');
  const { id } = await cashier.call('desk.recordUnmatched', { body: { ...body, customer } });
  expect((await cashier.refusal('desk.refundUnmatched', { params: { id }, body: NO_ID })).code).toBe(
    'id_required',
  );
});
