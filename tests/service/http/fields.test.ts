import { expect, test } from 'vitest';
import { place, receive } from '../support/claims';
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

test('an address may be at a Cyrillic domain, but not at one with a letter from the wrong layout', async () => {
  const { guest } = await openOffice();
  const statusOf = async (email: string) => (await guest.send('users.restore', { body: { email } })).status;
  for (const email of ['Ivan@Пример.РФ', 'ivan@xn--e1afmkfd.xn--p1ai', "o'hara+1@mail.example.com"])
    expect(await statusOf(email), email).toBe(200);
  for (const email of [
    'ivan@example.\u0441om',
    'ivan@\u0435xample.com',
    'иван@пример.рф',
    'a..b@example.com',
    'a@example',
  ])
    expect(await statusOf(email), email).toBe(400);
});

test('a body that is not marked as JSON is refused, even where every field is optional', async () => {
  const office = await openOffice();
  const claim = await place(office.guest);
  await receive(office, claim, '500');
  const careless = claim.owner.with({ 'content-type': 'text/plain' });
  expect(await careless.refusal('claims.accept', { ...claim, body: { get: '99999' } })).toMatchObject({
    status: 400,
    detail: expect.stringContaining('Content-Type'),
  });
  expect((await careless.call('claims.accept', { ...claim, body: {} })).status).toBe('received');
});
