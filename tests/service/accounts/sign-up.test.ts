import { expect, test } from 'vitest';
import { lettersTo, newestCode, PASSWORD, signUp } from '../support/accounts';
import { place } from '../support/claims';
import { openOffice } from '../support/office';

const badCode = { status: 400, fields: { code: [expect.any(String)] } };

test('a new account signs in and places claims before its address is confirmed', async () => {
  const office = await openOffice();
  const { client } = await signUp(office, ' New.Person@Example.COM ');
  expect(await client.call('users.me')).toMatchObject({
    email: { email: 'new.person@example.com' },
    activated: false,
    staff: null,
  });
  expect((await place(client)).status).toBe('awaiting_payment');
});

test.for([
  ['as the letter spells it', (code: string) => code],
  ['in lower case with spaces', (code: string) => ` ${code.toLowerCase().replaceAll('-', ' ')} `],
  [
    'with letters for digits',
    (code: string) => code.replaceAll('0', 'O').replaceAll('1', 'l').replaceAll('-', ''),
  ],
  ['from the link', (_: string, path: string) => /^\/verify\/([0-9a-f-]{36})$/.exec(path)![1]!],
] as const)('the code %s activates the account, once', async ([, spell]) => {
  const office = await openOffice();
  const { email, client } = await signUp(office);
  const { code, link } = (await lettersTo(office, email))[0]!;
  const params = { code: spell(code!, link!.path) };
  await office.guest.call('users.activate', { params });

  expect((await client.call('users.me')).activated).toBe(true);
  expect(await office.guest.refusal('users.activate', { params })).toMatchObject(badCode);
  expect(await office.guest.refusal('users.activate', { params: { code } })).toMatchObject(badCode);
  expect(await client.refusal('users.reactivate')).toMatchObject({ code: 'already_activated' });
});

test('an activation code expires, and a new letter can be asked for five times an hour', async () => {
  const office = await openOffice();
  const { email, client } = await signUp(office);
  const old = await newestCode(office, email);
  office.pass(48 * 3600);
  expect(await office.guest.refusal('users.activate', { params: { code: old } })).toMatchObject(badCode);

  for (let asked = 0; asked < 5; asked++) await client.call('users.reactivate');
  expect(await client.refusal('users.reactivate')).toMatchObject({ status: 429 });
  await office.guest.call('users.activate', { params: { code: await newestCode(office, email) } });
});

test('a taken address gets the same answer and changes nothing; its owner is told by letter', async () => {
  const office = await openOffice();
  const answerTo = async (email: string, referrer?: string) => {
    const { status, body } = await office.guest.send('users.signUp', {
      body: { email, password: PASSWORD, referrer },
    });
    return { status, body };
  };
  expect(await answerTo('Customer@example.com')).toEqual(await answerTo('free@example.com'));
  const refused = await answerTo('customer@example.com', 'NO-SUCH-CODE');
  expect(refused.body.fields).toHaveProperty('referrer');
  expect(await answerTo('other@example.com', 'NO-SUCH-CODE')).toEqual(refused);

  await office.signIn('customer@example.com');
  await expect(office.signIn('customer@example.com', PASSWORD)).rejects.toThrow('401');
  const [letter] = await lettersTo(office, 'customer@example.com');
  expect([letter?.subject, letter?.code]).toEqual(['You already have an account', undefined]);
});

test('two sign-ups at once make one account', async () => {
  const office = await openOffice();
  const body = { email: 'twice@example.com', password: PASSWORD };
  await Promise.all([1, 2].map(() => office.guest.call('users.signUp', { body })));
  expect((await office.manager.call('office.customers', { query: { search: 'twice' } })).count).toBe(1);
});

test('a referral code ties the new account to whoever gave it', async () => {
  const office = await openOffice();
  const { reader } = office.service.database;
  const { id } = await (await signUp(office)).client.call('users.me');
  const { code } = await reader
    .selectFrom('members')
    .select('code')
    .where('userId', '=', id)
    .executeTakeFirstOrThrow();
  await office.guest.call('users.signUp', {
    body: { email: 'friend@example.com', password: PASSWORD, referrer: code },
  });
  expect(
    await reader.selectFrom('members').select('userId').where('referrerId', '=', id).execute(),
  ).toHaveLength(1);
});

test('a bad address or password is named, and a sign-up cannot ask for a staff right', async () => {
  const office = await openOffice();
  const { fields } = await office.guest.refusal('users.signUp', {
    body: { email: 'a@example.com\r\nBcc: b@example.com', password: 'short' },
  });
  expect(fields).toEqual({
    email: ['Enter an address like name@example.com'],
    password: ['At least 8 characters'],
  });

  const body = { email: 'keen@example.com', password: PASSWORD, staff: 'manager', activated: true };
  await office.guest.call('users.signUp', { body });
  expect(await (await office.signIn(body.email, PASSWORD)).call('users.me')).toMatchObject({
    staff: null,
    activated: false,
  });
});

test('after 30 wrong codes even the right one has to wait', async () => {
  const office = await openOffice();
  const params = { code: await newestCode(office, (await signUp(office)).email) };
  for (let guess = 0; guess < 30; guess++) {
    expect(await office.guest.refusal('users.activate', { params: { code: guess } })).toMatchObject(badCode);
  }
  expect(await office.guest.refusal('users.activate', { params })).toMatchObject({ status: 429 });
  office.pass(15 * 60);
  await office.guest.call('users.activate', { params });
});
