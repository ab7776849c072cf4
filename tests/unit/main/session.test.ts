import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Keychain } from '#main/auth/keychain';
import type { Visit } from '#main/visit/visit';
import { gate } from './support/loopback';
import { course, COURSE_PATH, credentials, notValid, tokenServer } from './support/token-server';
import { eventually, memoryKeytar, openVisit, silentLog } from './support/visit';

const REFRESH = '/token/refresh/';
const otherRefusal: [number, unknown] = [401, { code: 'user_inactive', detail: 'No' }];

const askCourse = (visit: Visit) => visit.call('calculator.course', { params: { from: 'A1', to: 'B1' } });

async function signedIn(persistent = true) {
  const server = await tokenServer();
  const app = await openVisit(server.url);
  await app.session.login(credentials, persistent);
  return { server, ...app };
}

describe('states of a session', () => {
  test('a session with no tokens becomes logged in after login, and its state holds no token', async () => {
    const { session, keytar } = await openVisit((await tokenServer()).url);
    expect(session.state.status).toBe('guest');
    await session.login(credentials, true);
    expect(session.state).toEqual({
      status: 'signed_in',
      user: { id: 7, email: credentials.email, activated: true, staff: null, permissions: [], branchIds: [] },
      persistent: true,
      canRemember: true,
    });
    expect(Object.fromEntries(keytar.entries)).toEqual({
      access_token: 'access-1',
      refresh_token: 'refresh-1',
      persistent: 'yes',
    });
  });

  test('a refresh token with no access token counts as expired and triggers a refresh', async () => {
    const server = await tokenServer();
    const keytar = memoryKeytar({ refresh_token: server.issue().refresh, persistent: 'yes' });
    const { session } = await openVisit(server.url, { keytar });
    await eventually(() => session.state.user?.id).toBe(7);
    expect(server.to(REFRESH)).toHaveLength(1);
    expect(keytar.entries.get('access_token')).toBe('access-2');
  });

  test('if that refresh fails, the session is cleared', async () => {
    const keytar = memoryKeytar({ refresh_token: 'revoked', persistent: 'yes' });
    const { session } = await openVisit((await tokenServer()).url, { keytar });
    await eventually(() => session.state.status).toBe('expired');
    await eventually(() => keytar.entries.size).toBe(0);
  });

  test('a persistent login outlives a restart', async () => {
    const { visit } = await (await signedIn(true)).restart();
    expect(await askCourse(visit)).toEqual(course);
  });

  test('a session-only login is logged out at the next start, and its refresh token revoked', async () => {
    const { server, keytar, restart } = await signedIn(false);
    expect(keytar.entries.get('persistent')).toBe('no');
    const { session } = await restart();
    expect(session.state.status).toBe('guest');
    await eventually(() => server.live.has('refresh-1') || keytar.entries.size > 0).toBe(false);
  });

  test('a logout while offline holds at once, and the token is revoked when the server is back', async () => {
    const { server, session, keytar } = await signedIn();
    server.overrides['/token/blacklist/'] = (_request, response) => void response.destroy();
    await session.logout();
    expect([session.state.status, keytar.entries.size]).toEqual(['guest', 0]);
    server.overrides['/token/blacklist/'] = undefined;
    await session.catchUp();
    expect(server.live.has('refresh-1')).toBe(false);
  });

  test('a login that lands after logout is dropped', async () => {
    const server = await tokenServer();
    const { session } = await openVisit(server.url);
    const login = session.login(credentials, true);
    await session.logout();
    await expect(login).rejects.toMatchObject({ code: 'signed_out' });
    expect(session.state.status).toBe('guest');
    await eventually(() => server.live.has('refresh-1')).toBe(false);
  });

  test("an account's reply that lands after logout is dropped", async () => {
    const { server, visit, session, pushed } = await signedIn();
    const reply = gate();
    server.overrides[COURSE_PATH] = () => reply.opened.then(() => [200, course]);
    const asking = askCourse(visit);
    await eventually(() => server.to(COURSE_PATH).length).toBe(1);
    await session.logout();
    reply.open();
    await expect(asking).rejects.toMatchObject({ code: 'signed_out' });
    expect(pushed('login-required')).toEqual([]);
  });

  test.each([
    ['no', () => Promise.reject(new Error('libsecret-1.so.0: cannot open shared object file'))],
    ['a locked', async () => ({ ...memoryKeytar(), setPassword: () => Promise.reject(new Error('locked')) })],
    ['a hanging', async () => ({ ...memoryKeytar(), getPassword: () => new Promise<never>(() => {}) })],
  ])(
    'with %s keychain the login works in memory, and says that it cannot be remembered',
    async (_kind, load) => {
      const keychain = new Keychain({ load, service: 'test', timeoutMs: 50, log: silentLog });
      const { session, visit } = await openVisit((await tokenServer()).url, { storage: { keychain } });
      await session.login(credentials, true);
      expect(session.state).toMatchObject({ status: 'signed_in', persistent: false, canRemember: false });
      expect(await askCourse(visit)).toEqual(course);
    },
  );
});

describe('401 token_not_valid', () => {
  test('refreshes the token once and retries the request', async () => {
    const { server, visit, keytar } = await signedIn();
    server.expireAccess();
    expect(await askCourse(visit)).toEqual(course);
    expect(server.to(COURSE_PATH).map(({ headers }) => headers.authorization)).toEqual([
      'Bearer access-1',
      'Bearer access-2',
    ]);
    expect(keytar.entries.get('refresh_token')).toBe('refresh-2');
  });

  test.each([
    ['the refresh call itself', REFRESH],
    ['the retry', COURSE_PATH],
  ])('logs out if %s fails with it', async (_which, path) => {
    const { server, visit, session, keytar, pushed } = await signedIn();
    server.expireAccess();
    server.overrides[path] = () => notValid;
    await expect(askCourse(visit)).rejects.toMatchObject({ status: 401, code: 'token_not_valid' });
    expect(server.to(REFRESH)).toHaveLength(1);
    expect(session.state).toMatchObject({ status: 'expired', user: null });
    expect(pushed('login-required')).toEqual([{ type: 'login-required', status: 'expired' }]);
    await eventually(() => keytar.entries.size).toBe(0);
  });

  test('20 calls that fail together cause one refresh', async () => {
    const { server, visit } = await signedIn();
    server.expireAccess();
    const replies = await Promise.all(Array.from({ length: 20 }, () => askCourse(visit)));
    expect(replies).toEqual(Array(20).fill(course));
    expect(server.to(REFRESH)).toHaveLength(1);
  });

  test('a refresh that lands after logout is dropped, and its tokens revoked', async () => {
    const { server, visit, session, keytar } = await signedIn();
    const reply = gate();
    server.expireAccess();
    server.overrides[REFRESH] = () => reply.opened.then(() => [200, server.issue()]);
    const asking = askCourse(visit);
    await eventually(() => server.to(REFRESH).length).toBe(1);
    await session.logout();
    reply.open();
    await expect(asking).rejects.toMatchObject({ code: 'signed_out' });
    expect([session.state.status, keytar.entries.size]).toEqual(['guest', 0]);
    await eventually(() => server.live.has('refresh-2')).toBe(false);
  });

  test.each([0, 429, 500, 503])('a refresh that ends in status %i logs nobody out', async (status) => {
    const { server, visit, session, pushed } = await signedIn();
    server.expireAccess();
    server.overrides[REFRESH] = (_request, response) => (status ? [status, {}] : void response.destroy());
    await expect(askCourse(visit)).rejects.toMatchObject({ status });
    expect([session.state.status, pushed('login-required')]).toEqual(['signed_in', []]);
    server.overrides[REFRESH] = undefined;
    expect(await askCourse(visit)).toEqual(course);
  });

  test('a refresh whose reply was lost is repeated at once', async () => {
    const { server, visit } = await signedIn();
    server.expireAccess();
    server.overrides[REFRESH] = (_request, response) => {
      server.overrides[REFRESH] = undefined;
      response.destroy();
    };
    expect(await askCourse(visit)).toEqual(course);
    expect(server.to(REFRESH).map(({ body }) => body.refresh)).toEqual(['refresh-1', 'refresh-1']);
  });

  test('a refresh that returns only an access token keeps the refresh token', async () => {
    const { server, session, keytar } = await signedIn();
    server.overrides[REFRESH] = () => [200, { access: server.issue().access }];
    await session.refresh();
    expect(Object.fromEntries(keytar.entries)).toMatchObject({
      access_token: 'access-2',
      refresh_token: 'refresh-1',
    });
  });

  test.each([-9, 9])('a clock that is %i hours wrong causes no refresh', async (hours) => {
    const { server, visit } = await signedIn();
    vi.setSystemTime(Date.now() + hours * 3_600_000);
    onTestFinished(() => void vi.useRealTimers());
    expect(await askCourse(visit)).toEqual(course);
    expect(server.to(REFRESH)).toEqual([]);
  });
});

describe('any other 401 on a call that needs a login', () => {
  test('sends a guest to the login page with status unauthorized', async () => {
    const { visit, pushed } = await openVisit((await tokenServer()).url);
    await expect(askCourse(visit)).rejects.toMatchObject({ status: 401, code: 'not_authenticated' });
    expect(pushed('login-required')).toEqual([{ type: 'login-required', status: 'unauthorized' }]);
  });

  test('with no refresh token goes to the login page with status unauthorized', async () => {
    const server = await tokenServer();
    const { visit, session, pushed } = await openVisit(server.url);
    server.overrides['/token/'] = () => [200, { access: server.issue().access }];
    server.overrides[COURSE_PATH] = () => otherRefusal;
    await session.login(credentials, true);
    await expect(askCourse(visit)).rejects.toMatchObject({ status: 401 });
    expect(pushed('login-required')).toEqual([{ type: 'login-required', status: 'unauthorized' }]);
    expect(server.to(REFRESH)).toEqual([]);
  });

  test('if the refresh fails goes to the login page with status expired', async () => {
    const { server, visit, pushed } = await signedIn();
    server.overrides[COURSE_PATH] = server.overrides[REFRESH] = () => otherRefusal;
    await expect(askCourse(visit)).rejects.toMatchObject({ status: 401 });
    expect(pushed('login-required')).toEqual([{ type: 'login-required', status: 'expired' }]);
  });

  test('a wrong password starts no refresh, and leaves the login standing', async () => {
    const { server, visit, session } = await signedIn();
    server.overrides[COURSE_PATH] = () => [401, { code: 'invalid_credentials', detail: 'No' }];
    const refusal = { status: 401, code: 'invalid_credentials' };
    await expect(session.login({ ...credentials, password: 'wrong' }, true)).rejects.toMatchObject(refusal);
    await expect(askCourse(visit)).rejects.toMatchObject(refusal);
    expect([session.state.status, server.to(REFRESH)]).toEqual(['signed_in', []]);
  });
});
