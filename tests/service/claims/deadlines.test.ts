import { expect, test } from 'vitest';
import { MAX_LAPSED_AT_ONCE } from '#server/claims/overdue';
import { countOf } from '#server/db/paging';
import { viewOf } from '#server/office/service';
import { place, receive } from '../support/claims';
import { changeDirection } from '../support/directions';
import { openOffice } from '../support/office';

test('cancelling after the time to pay does not stretch the fixed rate over a late payment', async () => {
  const office = await openOffice();
  const claim = await place(office.guest);
  await claim.owner.call('claims.reportPaid', claim);
  await changeDirection(office, { out: '90' });
  office.pass(40 * 60);
  const arrivedAt = office.now;
  office.pass(60);
  await claim.owner.call('claims.cancel', claim);
  const { offer } = await receive(office, claim, claim.give, arrivedAt);
  expect(offer).toMatchObject({ cause: 'late', get: '88620.00' });
});

test('a request moves on one batch of overdue claims, and judges the claim that it names in any case', async () => {
  const office = await openOffice();
  await office.manager.call('office.changeSettings', {
    body: { claimsPerMinute: 1000, customersPerAddress: 1000 },
  });
  await Promise.all(
    Array.from({ length: 2 * MAX_LAPSED_AT_ONCE + 1 }, () => place(office.guest, { give: '20' })),
  );
  office.pass(1);
  const [read, reported] = [await place(office.guest), await place(office.guest)];
  office.pass(16 * 60);

  expect(await reported.owner.refusal('claims.reportPaid', reported)).toMatchObject({
    code: 'wrong_status',
    claimStatus: 'expired',
  });
  const { db } = await viewOf(office.service);
  expect(await countOf(db.selectFrom('claims').where('status', '=', 'expired'))).toBe(MAX_LAPSED_AT_ONCE);
  expect(await read.owner.call('claims.get', read)).toMatchObject({ status: 'expired' });
  expect((await office.cashier.call('desk.claims', { query: { status: 'awaiting_payment' } })).count).toBe(0);
});
