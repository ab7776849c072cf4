import { expect, test } from 'vitest';
import { serve } from './support/loopback';
import { course, COURSE_PATH, credentials, notValid, tokenServer } from './support/token-server';
import { openVisit } from './support/visit';

test('the endpoints, nested token properties and header refresh come from configuration', async () => {
  let access = 'first';
  const office = await serve(({ path, headers }) => {
    if (path !== COURSE_PATH) return [404, {}];
    return headers.authorization === `Bearer ${access}` ? [200, course] : notValid;
  });
  const identity = await serve(({ method, path, headers }, response) => {
    const tokens = { data: { jwt: { value: access }, renewal: `renew-${access}` } };
    if (method === 'PUT' && path === '/session') return [201, tokens];
    if (method === 'GET' && path === '/session/renew') {
      return headers['x-renewal'] === 'Token renew-first' ? [200, tokens] : [400, {}];
    }
    if (path === '/whoami') return [200, { data: { profile: { id: 'u-1', email: credentials.email } } }];
    response.writeHead(204).end();
  });
  const { visit, session } = await openVisit(office.url, {
    auth: {
      login: {
        method: 'PUT',
        url: `${identity.url}/session`,
        emailProperty: 'user.name',
        passwordProperty: 'user.pass',
      },
      user: { url: `${identity.url}/whoami`, property: 'data.profile' },
      refresh: { method: 'GET', url: `${identity.url}/session/renew` },
      logout: { method: 'DELETE', url: `${identity.url}/session` },
      accessTokenProperty: 'data.jwt.value',
      refreshTokenProperty: 'data.renewal',
      sendRefreshToken: { in: 'header', name: 'X-Renewal', prefix: 'Token ' },
    },
  });

  await session.login(credentials, true);
  expect(identity.seen[0]!.body).toEqual({ user: { name: credentials.email, pass: credentials.password } });
  expect(session.state.user).toEqual({
    id: 'u-1',
    email: credentials.email,
    activated: true,
    staff: null,
    permissions: [],
    branchIds: [],
  });

  access = 'second';
  expect(await visit.call('calculator.course', { params: { from: 'A1', to: 'B1' } })).toEqual(course);

  await session.logout();
  expect(identity.seen.at(-1)).toMatchObject({
    method: 'DELETE',
    headers: { authorization: 'Bearer second', 'x-renewal': 'Token renew-second' },
  });
});

test('a reply without the configured token property is named as the cause', async () => {
  const server = await serve(() => [200, { token: 'abc' }]);
  const { session } = await openVisit(server.url, { auth: { accessTokenProperty: 'data.token' } });
  await expect(session.login(credentials, true)).rejects.toThrow('502 bad_reply (data.token)');
  expect(session.state.status).toBe('guest');
});

test("an older service's role gives its permissions, and a newer one's unknown names are dropped", async () => {
  const server = await tokenServer();
  const { session } = await openVisit(server.url);
  const permissionsFrom = async (account: object) => {
    server.overrides['/users/me/'] = () => [200, { id: 7, email: credentials.email, ...account }];
    await session.login(credentials, false);
    return session.state.user?.permissions;
  };
  expect(await permissionsFrom({ staff: 'manager' })).toContain('manage-staff');
  expect(await permissionsFrom({ staff: 'manager', permissions: ['approve', 'fly'] })).toEqual(['approve']);
});
