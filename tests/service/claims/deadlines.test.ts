import { expect, test } from 'vitest';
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
