import { expect, test } from 'vitest';
import { may, permissions } from '#shared/accounts/permissions';
import type { Call } from '#shared/api/call';
import { calls, type CallName } from '#shared/api/table';
import { openOffice } from '../support/office';

test('an API key opens one call, and is no better than a forged token in any other', async () => {
  const { guest, manager } = await openOffice();
  const { key } = await manager.call('office.makeApiKey', { body: { name: 'Gateway' } });
  const program = guest.with({ authorization: `Bearer ${key}` });
  for (const [name, call] of Object.entries(calls) as [CallName, Call][]) {
    if (call.access === 'public') continue;
    expect((await program.refusal(name)).status, name).toBe(name === 'payments.add' ? 400 : 401);
  }
  expect(await program.call('calculator.reserves')).toEqual(await guest.call('calculator.reserves'));
});

test("a call's path says who may make it", () => {
  const accessUnder: Record<string, readonly string[]> = {
    '/office/': permissions.filter((permission) => !may({ staff: 'cashier', branchIds: [] }, permission)),
    '/desk/': permissions,
    '/users/me/': ['user'],
  };
  for (const [prefix, allowed] of Object.entries(accessUnder)) {
    const under = Object.values<Call>(calls).filter(({ path }) => path.startsWith(prefix));
    expect(under.filter(({ access }) => !allowed.includes(access))).toEqual([]);
  }
});

test("the specification's calls keep their paths, and need a bearer where it says so", () => {
  const signedIn = [
    'GET /users/me/',
    'GET /users/me/claims/',
    'POST /users/reactivate/',
    'POST /users/me/password/',
    'GET /users/me/refferal/dw/',
    'GET /users/me/refferal/',
    'GET /users/me/refferal/withdrawal/',
    'POST /users/me/refferal/withdrawal/',
    'GET /users/me/statistics/',
    'GET /users/me/promocodes/',
    'GET /calculator/course/{from}/{to}/',
  ];
  const open = [
    'POST /users/activate/{code}/',
    'POST /users/restore/',
    'POST /users/restore/{code}/',
    'POST /users/signup/',
    'GET /calculator/',
    'GET /calculator/from/',
    'GET /calculator/from/{from}/',
    'GET /calculator/pair/{from}/{to}/',
    'GET /calculator/reserves/',
    'GET /calculator/settings/',
    'GET /calculator/tech/',
    'GET /calculator/chat/',
  ];
  const accessOf = new Map(
    Object.values<Call>(calls).map(({ method, path, access }) => [`${method} ${path}`, access]),
  );
  for (const call of signedIn) expect(accessOf.get(call), call).toBe('user');
  for (const call of open) expect(['public', 'visitor'], call).toContain(accessOf.get(call));
});

test('the OpenAPI document describes every call', async () => {
  const { guest } = await openOffice({ demo: false });
  const { paths } = (await guest.call('service.openapi')) as any;
  for (const [name, { path, method }] of Object.entries<Call>(calls))
    expect(paths[path][method.toLowerCase()].operationId).toBe(name);
  expect(paths[calls['chat.send'].path].post.security).toContainEqual({ chatSecret: [] });
  expect(paths['/claims/'].post.requestBody.content['application/json'].schema.required).toEqual([
    'from',
    'to',
    'give',
    'get',
  ]);
});

test('a body that cannot be read is refused with a reason', async () => {
  const { guest } = await openOffice({ demo: false });
  const post = async (body: string, type = 'application/json') => {
    const response = await fetch(guest.urlOf('calculator.quote'), {
      method: 'POST',
      headers: { 'content-type': type },
      body,
    });
    return [response.status, (await response.json()).code];
  };
  expect(await post('{"from":')).toEqual([400, 'malformed']);
  expect(await post('{"__proto__":{}}')).toEqual([400, 'malformed']);
  expect(await post('['.repeat(100_000) + ']'.repeat(100_000))).toEqual([400, 'invalid']);
  expect(await post('from=BTC', 'application/x-www-form-urlencoded')).toEqual([400, 'invalid']);
  expect(await post(JSON.stringify({ from: 'x'.repeat(300_000) }))).toEqual([413, 'too_large']);
});

test('refusals speak the language of Accept-Language', async () => {
  const { guest } = await openOffice({ demo: false });
  const fieldsFor = async (language: string) =>
    (await guest.with({ 'accept-language': language }).refusal('calculator.quote', { body: {} })).fields.from;
  expect(await fieldsFor('ru-RU')).toEqual(['Заполните это поле']);
  expect(await fieldsFor('de')).toEqual(['This field is required']);
});

test('an office of its own has no demo account or sample money, and a signing key of its own', async () => {
  const [demo, own] = [await openOffice(), await openOffice({ demo: false })];
  await expect(own.signIn('manager@example.com')).rejects.toThrow('invalid_credentials');
  expect(await own.guest.call('calculator.reserves')).toEqual([]);
  expect(own.service.installation.signingKey).not.toEqual(demo.service.installation.signingKey);
  expect((await own.guest.call('service.health')).ok).toBe(true);
});
