import { expect, test } from 'vitest';
import { MAX_AUDIT_COUNT } from '#shared/audit/calls';
import { complete } from '../support/claims';
import { openOffice } from '../support/office';

test('the audit log is searched by claim, by who acted, by action and by date', async () => {
  const office = await openOffice();
  office.pass(60);
  const { number } = await complete(office, office.guest);
  const then = office.now;
  office.pass(60);
  await office.manager.call('office.changeSettings', { body: { name: 'New' } });
  const actions = async (query: object) =>
    (await office.manager.call('office.audit', { query })).results.map(({ action }) => action);

  expect(await actions({ search: `№ ${number}` })).toEqual([
    'claim.paid_out',
    'claim.payment_recorded',
    'claim.placed',
  ]);
  expect(await actions({ search: 'Cashier@example.com', action: 'claim.paid_out' })).toEqual([
    'claim.paid_out',
  ]);
  expect(await actions({ search: 'nobody@example.com' })).toEqual([]);
  expect(await actions({ size: 1 })).toEqual(['settings.changed']);
  expect(await actions({ size: 1, until: then })).toEqual(['claim.paid_out']);
  expect((await office.cashier.refusal('office.audit')).status).toBe(403);
});

test('a long log is counted only so far, and says that there is more', async () => {
  const office = await openOffice();
  const batch = Array(1000).fill({
    at: office.now,
    action: 'claim.placed',
    subject: 'claim:0',
    details: '{}',
  });
  await office.service.transact(async ({ db }) => {
    for (let made = 0; made < MAX_AUDIT_COUNT; made += batch.length)
      await db.insertInto('audit').values(batch).execute();
  });
  expect(await office.manager.call('office.audit')).toMatchObject({ count: MAX_AUDIT_COUNT, more: true });
});
