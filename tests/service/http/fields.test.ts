import { expect, test } from 'vitest';
import { place } from '../support/claims';
import { openOffice } from '../support/office';
import { listenForMail } from '../support/smtp';

test('a time whose year in UTC has no four digits is refused, as it would neither sort nor be read back', async () => {
  const { guest, manager } = await openOffice();
  const { params, give } = await place(guest);
  const payment = { amount: give, reference: 'one', arrivedAt: '0000-01-01T00:00:00+03:00' };
  expect((await manager.refusal('desk.receive', { params, body: payment })).fields).toHaveProperty(
    'arrivedAt',
  );
  const code = { code: 'FOREVER', value: '1', endsAt: '9999-12-31T23:59:59-05:00' };
  expect((await manager.refusal('office.addPromocode', { body: code })).fields).toHaveProperty('endsAt');
});

test("a mail server's password keeps its spaces, and may have no control character", async () => {
  const { manager } = await openOffice();
  const smtp = await listenForMail({
    onAuth: ({ password }, _, done) =>
      done(password === ' two words ' ? null : new Error('No'), { user: 'office' }),
  });
  const body = (password: string) => ({ body: { ...smtp.settings, password } });
  expect((await manager.refusal('office.setMailServer', body('a\0b'))).fields).toHaveProperty('password');
  await manager.call('office.setMailServer', body(' two words '));
  await manager.call('office.sendTestLetter', { body: { to: 'manager@example.com' } });
  await smtp.stop();
  expect(smtp.letters).toHaveLength(1);
});
