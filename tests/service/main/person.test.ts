import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { openVisit } from '../../unit/main/support/visit';
import { newClaimOf, place } from '../support/claims';
import { openOffice } from '../support/office';

const as = (name: string) => ({ email: `${name}@example.com`, password: 'demo-password' });

async function guestWithClaim(isShared: boolean) {
  const office = await openOffice();
  const opened = await openVisit(office.running.url, { isShared });
  await opened.visit.call('claims.place', { body: await newClaimOf(office.guest), key: randomUUID() });
  return opened;
}

test("on a desktop, each end of a login changes the person, and a guest's claim outlives them all", async () => {
  const { visit, session, changesOfPerson } = await guestWithClaim(false);
  await session.login(as('customer'), false);
  await session.login(as('customer'), false);
  expect(changesOfPerson).toEqual([]);
  await session.login(as('cashier'), false);
  await session.logout();
  expect(changesOfPerson).toEqual(['cashier@example.com', 'guest']);
  expect(visit.claims.list()).toHaveLength(1);
});

test.each([
  ['customer', [], 1],
  ['cashier', ['cashier@example.com'], 0],
])("a %s signs in over a kiosk's guest", async (name, changes, claims) => {
  const { visit, session, changesOfPerson } = await guestWithClaim(true);
  await session.login(as(name), false);
  expect([changesOfPerson, visit.claims.list().length]).toEqual([changes, claims]);
});

test('the secret of a claim found by its ticket stays in main', async () => {
  const office = await openOffice();
  const { uuid, number, pickupCode } = await place(office.guest, {
    from: 'CASHUSD',
    to: 'CASHRUB',
    give: '100',
    email: undefined,
  });
  const { visit } = await openVisit(office.running.url, { isShared: true });
  expect(await visit.call('claims.findByTicket', { body: { number, code: pickupCode } })).not.toHaveProperty(
    'secret',
  );
  expect(await visit.call('claims.get', { params: { uuid } })).toMatchObject({ owned: true });
});
