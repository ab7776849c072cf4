import { expect, test } from 'vitest';
import { place, receive } from '../support/claims';
import { openOffice } from '../support/office';

test("a claim's history and its right to the fixed rate do not depend on the audit log", async () => {
  const office = await openOffice();
  const claim = await place(office.guest);
  await claim.owner.call('claims.cancel', { params: claim.params });
  await office.service.transact(({ db }) => db.deleteFrom('audit').execute());
  office.pass(60);

  const { offer, history } = await receive(office, claim);
  expect(offer?.cause).toBe('late');
  expect(history).toMatchObject([
    { event: 'placed', status: 'awaiting_payment' },
    { event: 'cancelled', status: 'cancelled' },
    { event: 'payment_recorded', status: 'needs_decision', amount: claim.give, actor: 'cashier@example.com' },
  ]);
});
