import { decodeJwt } from 'jose';
import { expect, test } from 'vitest';
import { REFRESH_GRACE_SECONDS } from '#server/accounts/logins';
import { openOffice, type TestOffice } from '../support/office';

const credentials = { email: 'customer@example.com', password: 'demo-password' };
const notValid = { status: 401, code: 'token_not_valid' };

const obtain = (office: TestOffice) => office.guest.call('token.obtain', { body: credentials });
const bearing = (office: TestOffice, token: string) =>
  office.guest.with({ authorization: `Bearer ${token}` });
const renew = (office: TestOffice, body: { refresh: string }) => office.guest.call('token.refresh', { body });

test('both tokens are signed, carry an expiry, and do only their own job', async () => {
  const office = await openOffice();
  const { access, refresh } = await obtain(office);
  expect([decodeJwt(access).exp, decodeJwt(refresh).exp]).toEqual([expect.any(Number), expect.any(Number)]);
  expect(await bearing(office, access).call('users.me')).toMatchObject({
    email: { email: credentials.email },
    activated: true,
    staff: null,
  });

  const [head, body] = access.split('.');
  for (const token of [refresh, `${head}.${body}.`, `${head}.${body}.${refresh.split('.')[2]}`, 'nonsense']) {
    expect(await bearing(office, token).refusal('users.me')).toMatchObject(notValid);
  }
  expect(await office.guest.refusal('token.refresh', { body: { refresh: access } })).toMatchObject(notValid);
  expect(await office.guest.refusal('users.me')).toMatchObject({ status: 401, code: 'not_authenticated' });
});

test('an access token expires and is renewed, until the refresh token has lain unused too long', async () => {
  const office = await openOffice();
  await office.manager.call('office.changeSettings', {
    body: { accessTtlSeconds: 60, refreshTtlSeconds: 600 },
  });
  const first = await obtain(office);
  office.pass(500);
  expect(await bearing(office, first.access).refusal('users.me')).toMatchObject(notValid);
  const second = await renew(office, first);
  await bearing(office, second.access).call('users.me');
  office.pass(500);
  const third = await renew(office, second);
  office.pass(602);
  expect(await office.guest.refusal('token.refresh', { body: third })).toMatchObject(notValid);
});

test('a refresh whose reply was lost can be repeated, also after a restart, and the login goes on', async () => {
  const office = await openOffice();
  const first = await obtain(office);
  await renew(office, first);
  await office.restart();
  office.pass(REFRESH_GRACE_SECONDS);
  const repeated = await renew(office, first);
  office.pass(3600);
  const next = await renew(office, repeated);
  expect((await bearing(office, next.access).send('users.me')).status).toBe(200);
});

test.for([
  ['after the short time', 1, REFRESH_GRACE_SECONDS + 1],
  ['after its successor was used', 2, 0],
] as const)('a rotated token used again %s ends that login and no other', async ([, rotations, seconds]) => {
  const office = await openOffice();
  const first = await obtain(office);
  let newest = first;
  for (let turn = 0; turn < rotations; turn++) newest = await renew(office, newest);
  office.pass(seconds);

  expect(await office.guest.refusal('token.refresh', { body: first })).toMatchObject(notValid);
  expect(await office.guest.refusal('token.refresh', { body: newest })).toMatchObject(notValid);
  expect(await bearing(office, newest.access).refusal('users.me')).toMatchObject(notValid);
  await office.customer.call('users.me');
});

test("a late repeat of a refresh needs that refresh's key, and its successor unused", async () => {
  const office = await openOffice();
  const under = (key: string, body: { refresh: string }) =>
    office.guest.with({ 'idempotency-key': key }).send('token.refresh', { body });
  const [lost, stolen] = [await obtain(office), await obtain(office)];
  await under('first', lost);
  const owners = await under('first', stolen);
  office.pass(86_400);

  expect((await under('another', stolen)).status).toBe(401);
  expect((await under('second', owners.body)).status).toBe(401);

  const repeated = await under('first', lost);
  expect((await under('second', repeated.body)).status).toBe(200);
  expect((await under('first', lost)).status).toBe(401);
});

test('signing out ends both tokens at once, and may be repeated', async () => {
  const office = await openOffice();
  const tokens = await obtain(office);
  await office.guest.call('token.blacklist', { body: tokens });
  await office.guest.call('token.blacklist', { body: tokens });
  expect(await bearing(office, tokens.access).refusal('users.me')).toMatchObject(notValid);
  expect(await office.guest.refusal('token.refresh', { body: tokens })).toMatchObject(notValid);
});

test('the e-mail is matched without regard to case or stray spaces', async () => {
  const office = await openOffice();
  const client = await office.signIn('  Customer@EXAMPLE.com\u00a0');
  expect((await client.call('users.me')).email.email).toBe(credentials.email);
});

test('wrong passwords are refused and limited alike, whether or not the account exists', async () => {
  const office = await openOffice();
  const guess = (email: string) =>
    Promise.all(
      Array.from({ length: 12 }, () =>
        office.guest.refusal('token.obtain', { body: { email, password: 'wrong' } }),
      ),
    ).then((refusals) => refusals.sort((a, b) => a.status - b.status));
  const known = await guess(credentials.email);
  expect(known.map(({ code }) => code)).toEqual([
    ...Array(10).fill('invalid_credentials'),
    ...Array(2).fill('too_many_requests'),
  ]);
  expect(await guess('nobody@example.com')).toEqual(known);

  const locked = await office.guest.send('token.obtain', { body: credentials });
  expect([locked.status, locked.headers.get('retry-after')]).toEqual([429, '900']);
  await office.signIn('cashier@example.com');
  office.pass(900);
  await obtain(office);
});

test("an account lists its logins and ends any of them, but not another's", async () => {
  const office = await openOffice();
  office.pass(1);
  const laptop = await office.guest
    .with({ 'user-agent': 'Laptop' })
    .call('token.obtain', { body: credentials });
  const { results } = await office.customer.call('users.logins');
  expect(results).toMatchObject([
    { device: 'Laptop', address: '127.0.0.1', current: false },
    { current: true },
  ]);

  const params = { id: results[0]!.id };
  expect(await office.manager.refusal('users.endLogin', { params })).toMatchObject({ status: 404 });
  await bearing(office, laptop.access).call('users.me');
  await office.customer.call('users.endLogin', { params });
  expect(await bearing(office, laptop.access).refusal('users.me')).toMatchObject(notValid);
  expect((await office.customer.call('users.logins')).count).toBe(1);
});
