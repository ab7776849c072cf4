import { expect, onTestFinished, test } from 'vitest';
import { appointManager } from '#server/accounts/appoint';
import { backUp } from '#server/backups/back-up';
import { backupsFolderOf } from '#server/backups/files';
import { restore } from '#server/backups/restore';
import { lettersTo, newestCode } from '../support/accounts';
import { openOffice, TestOffice } from '../support/office';
import { postgresServer } from '../support/postgres';
import { enrol } from '../support/second-factor';

const PASSWORD = 'demo-password';

/** How a sign-in ends: `in`, or the refusal's status and code. */
async function signIn(office: TestOffice, who: string, otp?: string, password = PASSWORD) {
  const { status, body } = await office.guest.send('token.obtain', {
    body: { email: `${who}@example.com`, password, otp },
  });
  return status === 200 ? 'in' : `${status} ${body.code}`;
}

test("oathtool's codes sign in once each, a step early or late, and a wrong password tells nothing", async () => {
  const office = await openOffice();
  const earlier = await office.signIn('customer@example.com');
  expect(await office.customer.refusal('users.enrolTotp', { body: { password: 'wrong' } })).toMatchObject({
    status: 401,
  });
  await office.customer.call('users.enrolTotp', { body: { password: PASSWORD } });
  expect(await signIn(office, 'customer')).toBe('in');

  const phone = await enrol(office, office.customer);
  expect(phone.uri).toMatch(/^otpauth:\/\/totp\/.*algorithm=SHA1&digits=6&period=30/);
  expect(await earlier.refusal('users.me')).toMatchObject({ code: 'token_not_valid' });
  expect(await signIn(office, 'customer')).toBe('401 otp_required');
  expect(await signIn(office, 'customer', phone.codeIn(0))).toBe('401 invalid_credentials');
  const [enrolled, plain] = await Promise.all(
    ['customer', 'cashier'].map((who) =>
      office.guest.refusal('token.obtain', {
        body: { email: `${who}@example.com`, password: 'wrong', otp: phone.codeIn(30) },
      }),
    ),
  );
  expect(enrolled).toEqual(plain);

  office.pass(300);
  for (const far of [-60, 60]) expect(await signIn(office, 'customer', phone.codeIn(far))).not.toBe('in');
  expect(await signIn(office, 'customer', phone.codeIn(-30))).toBe('in');
  const twice = await Promise.all([0, 0].map(() => signIn(office, 'customer', phone.codeIn(0))));
  expect(twice.toSorted()).toEqual(['401 invalid_credentials', 'in']);
  expect(await signIn(office, 'customer', phone.codeIn(30).replace(/^.../, '$& '))).toBe('in');

  const stored = JSON.stringify(
    await office.service.database.reader.selectFrom('secondFactors').selectAll().execute(),
  );
  for (const secret of [phone.secret, ...phone.recoveryCodes])
    expect(stored + office.logged.join()).not.toContain(secret);
});

test('guesses run out, and a recovery code still works, once', async () => {
  const office = await openOffice();
  const phone = await enrol(office, office.cashier);
  const stale = phone.codeIn(-3000);
  for (let guess = 0; guess < 10; guess++) await signIn(office, 'cashier', stale);
  expect(await signIn(office, 'cashier', phone.next())).toBe('429 too_many_requests');
  const [first, second] = phone.recoveryCodes;
  expect(await signIn(office, 'cashier', first!.toLowerCase().replaceAll('-', ' '))).toBe('in');
  office.pass(900);
  expect(await signIn(office, 'cashier', first)).toBe('401 invalid_credentials');
  expect(await office.cashier.call('users.totp')).toMatchObject({ recoveryCodesLeft: 9 });

  const proof = { password: PASSWORD, otp: stale };
  for (const name of ['users.renewRecoveryCodes', 'users.turnOffTotp'] as const)
    expect(await office.cashier.refusal(name, { body: proof })).toMatchObject({ status: 400 });
  expect(await office.cashier.refusal('users.enrolTotp', { body: proof })).toMatchObject({
    code: 'already_enrolled',
  });
  const renewed = await office.cashier.call('users.renewRecoveryCodes', {
    body: { ...proof, otp: phone.next() },
  });
  expect(await signIn(office, 'cashier', second)).toBe('401 invalid_credentials');
  await office.cashier.call('users.turnOffTotp', { body: { ...proof, otp: renewed.recoveryCodes[0]! } });
  expect(await signIn(office, 'cashier')).toBe('in');
});

test('no new password gets round it, but a manager or the command can clear it', async () => {
  const office = await openOffice();
  const [email, body] = ['cashier@example.com', { password: 'another password' }];
  const params = { id: (await office.cashier.call('users.me')).id };
  await enrol(office, office.cashier);
  await office.guest.call('users.restore', { body: { email } });
  await office.guest.call('users.resetPassword', { params: { code: await newestCode(office, email) }, body });
  expect(await signIn(office, 'cashier', undefined, body.password)).toBe('401 otp_required');
  await office.manager.call('office.setStaffPassword', { params, body: { password: PASSWORD } });
  expect(await signIn(office, 'cashier')).toBe('401 otp_required');

  const found = await office.manager.call('office.secondFactors', { query: { search: 'cashier@' } });
  expect(found.results).toMatchObject([{ ...params, enrolledAt: office.now }]);
  await office.manager.call('office.clearSecondFactor', { params });
  expect(await signIn(office, 'cashier')).toBe('in');
  expect((await lettersTo(office, email))[0]!.subject).toBe('Two-step sign-in is off');
  const { results } = await office.manager.call('office.audit', {
    query: { action: 'account.factor_cleared' },
  });
  expect(results).toMatchObject([{ actor: 'manager@example.com', subject: `user:${params.id}` }]);

  await enrol(office, office.manager);
  const own = { id: (await office.manager.call('users.me')).id };
  expect(await office.manager.refusal('office.clearSecondFactor', { params: own })).toMatchObject({
    status: 403,
  });
  await appointManager(office.service, { email: 'manager@example.com', password: PASSWORD });
  expect(await signIn(office, 'manager')).toBe('in');
});

test('where it is required, staff who have none can only set one up, and cannot approve', async () => {
  const office = await openOffice();
  const { manager, cashier, customer } = office;
  const require = { body: { staffOtpRequired: true } };
  expect(await manager.refusal('office.changeSettings', require)).toMatchObject({ status: 400 });
  const phone = await enrol(office, manager);
  await manager.call('office.changeSettings', require);

  expect(await cashier.call('users.me')).toMatchObject({
    staff: 'cashier',
    permissions: [],
    mustEnrol: true,
  });
  for (const name of ['desk.claims', 'users.changePassword'] as const)
    expect(await cashier.refusal(name)).toMatchObject({ status: 403, code: 'enrolment_required' });
  expect(await customer.call('users.totp')).toMatchObject({ required: false });
  await enrol(office, cashier);
  await cashier.call('desk.claims');

  const approve = (otp?: string) =>
    cashier.send('desk.approve', {
      body: {
        email: 'manager@example.com',
        password: PASSWORD,
        otp,
        action: { kind: 'reversal', dealId: 1 },
      },
    });
  expect(await approve()).toMatchObject({ status: 400, body: { code: 'otp_required' } });
  const code = phone.next();
  expect([(await approve(code)).status, (await approve(code)).status]).toEqual([201, 400]);
  await manager.call('users.turnOffTotp', { body: { password: PASSWORD, otp: phone.next() } });
  expect(await approve()).toMatchObject({ status: 403 });
});

test.skipIf(postgresServer)(
  'a restore brings back neither a used code nor a sign-in by password alone',
  async () => {
    const office = await openOffice();
    const { recoveryCodes } = await enrol(office, office.cashier);
    const { name } = await backUp(office.service, 'manual');
    await signIn(office, 'cashier', recoveryCodes[0]);
    const phone = await enrol(office, office.manager);
    await office.stop();
    await restore(office.parts, `${backupsFolderOf(office.folder)}/${name}`);
    await office.start();
    expect(await signIn(office, 'cashier', recoveryCodes[0])).toBe('401 invalid_credentials');
    expect(await signIn(office, 'manager')).toBe('401 otp_required');
    expect(await signIn(office, 'manager', phone.next())).toBe('in');
  },
);

test.runIf(postgresServer)('two instances take a code once between them', async () => {
  const office = await openOffice();
  const code = (await enrol(office, office.cashier)).next();
  const other = new TestOffice(true, office.parts.url);
  other.now = office.now;
  await other.start();
  onTestFinished(() => other.stop());
  const outcomes = await Promise.all([office, other].map((instance) => signIn(instance, 'cashier', code)));
  expect(outcomes.toSorted()).toEqual(['401 invalid_credentials', 'in']);
});
