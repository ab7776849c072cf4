import { expect, test } from 'vitest';
import { CARD, place } from '../support/claims';
import { openOffice } from '../support/office';

test('anyone but the owner sees a claim masked, with no pickup code and nothing to do', async () => {
  const { guest, customer, cashier } = await openOffice();
  const claim = await place(guest, {
    email: 'private@example.com',
    payout: { account: CARD, holder: 'Card Holder' },
  });
  const visit = await place(guest, { to: 'CASHRUB' });
  for (const stranger of [guest, customer, cashier, visit.owner]) {
    const seen = await stranger.call('claims.get', claim);
    expect(seen).toMatchObject({ owned: false, actions: [], status: 'awaiting_payment' });
    expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${CARD}|private@|Card Holder`));
  }
  expect(await claim.owner.call('claims.get', claim)).toMatchObject({
    owned: true,
    payout: { account: CARD },
    actions: ['report-paid', 'cancel', 'correct-payout'],
  });
  expect((await visit.owner.call('claims.get', visit)).pickupCode).toMatch(/^\d{6}$/);
  expect(await guest.call('claims.get', visit)).not.toHaveProperty('pickupCode');
  expect(await cashier.call('desk.claim', visit)).not.toHaveProperty('pickupCode');
});

test('only the secret or the account that placed a claim can act on it', async () => {
  const { guest, customer, manager } = await openOffice();
  const claim = await place(customer);
  expect(await guest.refusal('claims.cancel', claim)).toMatchObject({
    status: 401,
    code: 'not_authenticated',
  });
  for (const stranger of [manager, guest.with({ 'x-claim-secret': 'guess' })]) {
    expect(await stranger.refusal('claims.cancel', claim)).toMatchObject({ status: 403, code: 'forbidden' });
  }
  expect((await customer.call('claims.cancel', claim)).status).toBe('cancelled');
});

test('an unknown claim is 404', async () => {
  const { guest } = await openOffice();
  expect((await guest.refusal('claims.get', { params: { uuid: crypto.randomUUID() } })).status).toBe(404);
});

test("an owner cannot lengthen a claim's history without end", async () => {
  const office = await openOffice();
  const { owner, params } = await place(office.guest);
  const correct = () => owner.send('claims.correctPayout', { params, body: { payout: { account: CARD } } });
  for (let count = 0; count < 30; count++) expect((await correct()).status).toBe(200);
  expect((await correct()).status).toBe(429);
});
