import { expect, test } from 'vitest';
import { queueOverdraftLetters } from '#server/mail/manager-letters';
import { lettersTo } from '../support/accounts';
import { leaveReserve } from '../support/directions';
import { openOffice } from '../support/office';
import { listenForMail } from '../support/smtp';

test('managers get one letter each time that a reserve becomes overdrawn', async ({ onTestFinished }) => {
  const office = await openOffice();
  const smtp = await listenForMail();
  onTestFinished(() => smtp.stop());
  await office.manager.call('office.setMailServer', { body: smtp.settings });
  const chargeFee = () =>
    office.manager.call('office.book', {
      body: { kind: 'payout_fee', paid: { currency: 'ETH', amount: '1' } },
    });
  const letters = async () => {
    await queueOverdraftLetters(office.service);
    return lettersTo(office, 'manager@example.com');
  };

  await leaveReserve(office, 'ETH', '0');
  expect(await letters()).toEqual([]);
  await chargeFee();
  expect(await letters()).toMatchObject([
    { subject: expect.stringContaining('The ETH reserve is overdrawn'), link: { path: '/office/reserves' } },
  ]);
  await chargeFee();
  expect(await letters()).toHaveLength(1);

  const topUp = { params: { currency: 'ETH' }, body: { amount: '2', reason: 'Top-up' } };
  await office.manager.call('office.adjustReserve', topUp);
  expect(await letters()).toHaveLength(1);
  await chargeFee();
  expect(await letters()).toHaveLength(2);
});
