import { execFile, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { keychainService } from '#main/visit/storage';
import { directionWith } from '../service/support/directions';
import { App } from './support/app';
import { desktopEnv } from './support/desktop';
import { expect, test } from './support/fixtures';

const stateOf = (app: App) => app.front('/front-api/app/state', undefined);
const sessionOf = async (app: App) => (await stateOf(app)).session;

/** Starts the app's command once more, and waits for it to exit. */
function runAgain(app: App, ...extra: string[]) {
  const { executablePath, args, env } = app.command;
  return promisify(execFile)(executablePath, [...args, ...extra], { env });
}

function filesHolding(folder: string, text: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .filter((file) => readFileSync(file).includes(text));
}

test('tokens are in the Secret Service alone, and a session-only login ends at the next start', async ({
  launch,
  office,
}) => {
  test.skip(process.platform !== 'linux', 'Reads the keychain with secret-tool');
  const app = await launch({ office });
  const service = keychainService({ data: app.data, office: office.url });
  const entry = (name: string) =>
    spawnSync('secret-tool', ['lookup', 'service', service, 'account', name], {
      env: desktopEnv(),
      encoding: 'utf8',
    }).stdout;

  await app.signIn('customer', { persistent: true });
  const tokens = [entry('access_token'), entry('refresh_token')];
  expect(tokens.map((token) => token.split('.').length)).toEqual([3, 3]);
  expect(entry('persistent')).toBe('yes');

  await app.restart();
  await expect
    .poll(() => sessionOf(app))
    .toMatchObject({ persistent: true, user: { email: 'customer@example.com' } });
  await app.page.evaluate(() => localStorage.setItem('draft', 'of the account'));
  await app.signOut();
  expect(['access_token', 'refresh_token', 'persistent'].map(entry)).toEqual(['', '', '']);
  await expect.poll(() => app.page.evaluate(() => localStorage.getItem('draft'))).toBeNull();

  await app.signIn('customer', { persistent: false });
  const [access, refresh] = [entry('access_token'), entry('refresh_token')];
  expect(entry('persistent')).toBe('no');
  await app.restart();
  await expect.poll(() => sessionOf(app)).toMatchObject({ status: 'guest' });
  await expect.poll(() => entry('refresh_token')).toBe('');
  const me = () =>
    fetch(`${office.url}/api/v1/users/me/`, { headers: { authorization: `Bearer ${access}` } });
  await expect.poll(async () => (await me()).status).toBe(401);
  await expect(office.call('token.refresh', { body: { refresh } })).rejects.toThrow('token_not_valid');

  await app.stop();
  for (const secret of [...tokens, access, refresh, 'demo-password'])
    expect(filesHolding(app.data, secret)).toEqual([]);
});

test('the embedded demo, with no keychain', async ({ launch, folder }) => {
  const app = await launch({ env: { DBUS_SESSION_BUS_ADDRESS: `unix:path=${path.join(folder, 'no-bus')}` } });
  const { page } = app;

  await test.step('a link opens the running app at a route of the table, and nowhere else', async () => {
    await runAgain(app, 'obmen://no/such/page');
    expect(page.url()).toBe('app://obmen/');
    await runAgain(app, 'obmen://login?status=expired');
    await expect(page).toHaveURL('app://obmen/login?status=expired');
    expect(app.electron.windows()).toHaveLength(1);
  });

  await test.step('it signs in, and says that it cannot remember the login', async () => {
    const session = await app.signIn('customer', { persistent: true });
    expect(session).toMatchObject({ status: 'signed_in', canRemember: process.platform !== 'linux' });
  });

  await test.step('a service that dies is started again, and the login stands', async () => {
    const servicePid = () =>
      app.electron.evaluate(
        (electron) => electron.app.getAppMetrics().find(({ name }) => name === 'Obmen service')?.pid,
      );
    const first = await servicePid();
    process.kill(first!, 'SIGKILL');
    await expect.poll(async () => ((await servicePid()) ?? first) === first).toBe(false);
    expect(await app.call('users.me', {})).toMatchObject({ email: { email: 'customer@example.com' } });
    await expect.poll(() => stateOf(app)).toMatchObject({ online: true });
  });

  await test.step('a service that cannot start gives the error page, and no rate of the last run', async () => {
    const rate = () => app.page.locator('form dl dd').first();
    await app.goto('/');
    await app.signIn('manager');
    await app.call('office.setDirection', directionWith({ out: '90' }));
    await expect(rate()).toContainText('88,65');
    await app.stop();
    writeFileSync(path.join(app.data, 'demo', 'obmen.db'), 'not a database'.repeat(100));
    await app.start();
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Код ошибки 500', {
      timeout: 30_000,
    });
    await expect(rate()).toBeHidden();
  });

  expect(app.pageErrors).toEqual([]);
});

test('the command prints its help and version, and names a mistake in its configuration', async ({
  folder,
}) => {
  const app = new App(folder, {});
  expect((await runAgain(app, '--help')).stdout).toContain('--api=URL');
  expect((await runAgain(app, '--version')).stdout).toMatch(/^\d+\.\d+\.\d+/);
  writeFileSync(path.join(folder, 'config.json'), '{"kisok": true}');
  await expect(runAgain(app)).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining('kisok') });
});
