import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible } from '../e2e/support/accessibility';
import type { App } from '../e2e/support/app';
import { expect } from '../e2e/support/fixtures';
import { DOWNLOAD, MANIFEST, test } from './support/app-image';
import { expectQuote, npm } from './support/commands';
import { portFile, windowOn } from './support/outside';
import { NEXT_VERSION } from './support/release';

test.skip(process.platform !== 'linux', 'Updates an AppImage');

const READY = `Версия ${NEXT_VERSION} готова`;

const stateIn = (page: Page) =>
  page.evaluate(async () => (await (window as any).obmen.front('/front-api/app/state')).value);
const logOf = (app: App) => readFileSync(path.join(app.data, 'logs', 'main.log'), 'utf8');

/** The window of whatever the app starts after it has quit. */
async function afterRestart(app: App, cause: () => Promise<unknown>) {
  rmSync(portFile(app.data), { force: true });
  const { kiosk } = await stateIn(app.page);
  const exited = once(app.electron.process(), 'exit');
  // The window may be gone before it has told Playwright that the cause was carried out.
  await Promise.all([app.electron.waitForEvent('close', { timeout: 60_000 }), cause().catch(() => {})]);
  // The exit PIN gives 0, after which a kiosk's supervisor may leave it closed.
  expect(await exited).toEqual([kiosk ? 75 : 0, null]);
  return windowOn(app.data);
}

test('a desktop refuses each bad update, takes the good one, and keeps claims, settings and login', async ({
  release: { feed },
  launch,
  installed,
  folder,
}) => {
  const app = await launch({ executable: installed.file, env: installed.env });
  const { page } = app;
  const check = () => page.getByRole('button', { name: 'Проверить' }).click();
  const expectRefusal = async (message: string, downloads: number) => {
    feed.requests = [];
    await check();
    await expect.poll(() => feed.requests).toContain(MANIFEST);
    await expect(page.getByText(message)).toBeVisible();
    expect(feed.requests.filter((name) => name === DOWNLOAD)).toHaveLength(downloads);
    await expect(app.front('/front-api/updates/install', undefined)).rejects.toThrow('forbidden');
    expect(installed.holds).toBe('old');
    expect(await app.call('users.me', {})).toBeTruthy();
  };
  await app.signIn('customer');
  await app.front('/front-api/app/preferences', { theme: 'dark' });
  await app.goto('/about');

  await test.step('an empty feed, and an endless manifest', async () => {
    await expectRefusal('Источник обновлений недоступен', 0);
    feed.files.set(MANIFEST, Buffer.alloc(1_000_000, '#'));
    await expectRefusal('Источник обновлений недоступен', 0);
  });

  await test.step("no signature, another key's, and a manifest changed after signing", async () => {
    await installed.publish({ key: null });
    await expectRefusal('неверная подпись', 0);
    const key = path.join(folder, 'other.pem');
    await npm(['run', 'release:keys', '--', key]);
    await installed.publish({ key });
    await expectRefusal('неверная подпись', 0);
    await installed.publish({ version: '0.0.1' });
    const signed = feed.files.get(MANIFEST)!;
    feed.files.set(MANIFEST, Buffer.from(signed.toString().replace('0.0.1', NEXT_VERSION)));
    await expectRefusal('неверная подпись', 0);
    await app.screenshot('update-refused');
    feed.files.set(MANIFEST, signed);
  });

  await test.step('an older version, rightly signed', () => expectRefusal('Более новой версии нет', 0));

  await test.step('a bad checksum, and a download that is cut off', async () => {
    await installed.publish();
    feed.files.set(DOWNLOAD, Buffer.from(installed.next.replace('exec', 'eval')));
    await expectRefusal('файл повреждён', 1);
    feed.files.set(DOWNLOAD, Buffer.from(installed.next));
    feed.line = 'cut';
    await expectRefusal('Загрузка обновления прервалась', 1);
  });

  await test.step('a good one downloads with progress', async () => {
    feed.line = 'slow';
    await check();
    await expect(page.getByText(/Загружаем версию 99\.0\.0: [1-9]\d?%/)).toBeVisible();
    await app.screenshot('update-downloading');
    feed.line = 'good';
    await expect(page.getByText(READY)).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('a window that does not answer holds the restart off', async () => {
    const outcome = await page.evaluate(() => {
      const asked = (window as any).obmen.front('/front-api/updates/install');
      for (const until = Date.now() + 4500; Date.now() < until;);
      return asked;
    });
    expect(outcome).toMatchObject({ ok: false, error: { code: 'busy' } });
  });

  await test.step('so do a half-typed deal, a cash count and a printout', async () => {
    const expectBusy = () =>
      expect(app.front('/front-api/updates/install', undefined)).rejects.toThrow('busy');
    await app.signOut();
    await app.signIn('cashier');
    const [till] = await app.call('desk.tills', {});
    const { id } = await app.call('desk.openShift', { body: { tillId: till!.id, counts: till!.balances } });

    await app.goto('/desk/deal');
    await page.getByLabel('Клиент отдаёт').fill('200');
    await page.getByRole('link', { name: 'Смены' }).click();
    await expect(page.getByLabel('Клиент отдаёт')).toBeHidden();
    await expectBusy();

    await app.goto(`/desk/shifts/${id}/close`);
    await page.getByLabel('Итого RUB').waitFor();
    await expectBusy();

    await app.electron.evaluate(({ dialog }) => void (dialog.showSaveDialog = () => new Promise(() => {})));
    await app.goto(`/desk/shifts/${id}`);
    await page.getByRole('button', { name: 'Сохранить PDF' }).click();
    await expectBusy();
    await app.signOut();
  });

  await test.step('so does a claim form', async () => {
    await app.signIn('customer', { persistent: true });
    await app.goto('/');
    await expectQuote(page);
    await app.screenshot('update-offer');
    await page.keyboard.press('Enter');
    await page.getByLabel('Номер карты').fill('4111 1111 1111 1111');
    await page.getByRole('button', { name: 'Перезапустить' }).click();
    await expect(page.getByText('Сначала закончите заявку')).toBeVisible();
    await page.getByRole('button', { name: 'Создать заявку' }).click();
    await expect(page.getByRole('button', { name: 'Я оплатил' })).toBeVisible();
  });

  await test.step('the restart brings the new version, with nothing lost', async () => {
    const claimUrl = page.url();
    const next = await afterRestart(app, () =>
      page.getByRole('button', { name: 'Перезапустить' }).click({ noWaitAfter: true }),
    );
    expect(installed.holds).toBe('next');
    await expect
      .poll(() => stateIn(next))
      .toMatchObject({
        version: NEXT_VERSION,
        office: { kind: 'demo' },
        preferences: { theme: 'dark' },
        session: { persistent: true, user: { email: 'customer@example.com' } },
      });
    await next.goto(claimUrl);
    await expect(next.getByRole('button', { name: 'Я оплатил' })).toBeVisible();
    expect(logOf(app)).not.toContain('[error]');
  });
});

test('a kiosk waits for its visitor to leave and its shift to close, and comes back a kiosk', async ({
  release: { feed, office },
  launch,
  installed,
}) => {
  const app = await launch({
    executable: installed.file,
    env: installed.env,
    officeArgs: [],
    args: ['--kiosk'],
    config: { updateIntervalSeconds: 1, idleSeconds: 3600 },
  });
  /** Lets enough checks pass for the kiosk to have had two chances to install. */
  const expectNoInstall = async () => {
    feed.requests = [];
    await expect.poll(() => feed.requests.length).toBeGreaterThan(4);
    expect(await stateIn(app.page)).toMatchObject({ updates: { stage: 'ready' } });
  };
  const signOut = async () => {
    const renewed = app.electron.waitForEvent('window');
    await app.page.evaluate(() => void (window as any).obmen.front('/front-api/auth/logout'));
    await app.adopt(await renewed);
  };
  const atTheDesk = async () => {
    await app.signIn('cashier');
    await app.call('desk.ownShift', {});
  };

  await test.step('a visitor', async () => {
    await app.front('/front-api/kiosk/attend', undefined);
    await installed.publish();
    await expect.poll(() => stateIn(app.page)).toMatchObject({ updates: { stage: 'ready' } });
    await expect(app.front('/front-api/updates/install', undefined)).rejects.toThrow('forbidden');
    await expectNoInstall();
  });

  const [till] = await office.call('desk.tills', {}, 'cashier');
  const counts = till!.balances;
  const { id } = await office.call('desk.openShift', { body: { tillId: till!.id, counts } }, 'cashier');

  await test.step('a shift whose cashier has signed out', async () => {
    await atTheDesk();
    await signOut();
    await expect.poll(() => stateIn(app.page)).toMatchObject({ kioskScreen: { stage: 'attract' } });
    await expectNoInstall();
  });

  await test.step('neither', async () => {
    await office.call('desk.closeShift', { params: { id }, body: { counts } }, 'cashier');
    await atTheDesk();
    const next = await afterRestart(app, () =>
      app.page.evaluate(() => void (window as any).obmen.front('/front-api/auth/logout')),
    );
    await expect
      .poll(() => stateIn(next))
      .toMatchObject({ version: NEXT_VERSION, kiosk: true, online: true, updates: { stage: 'current' } });
  });
});

test('an install that fails brings the old version back, which does not try again at once', async ({
  release: { feed, inspectable },
  launch,
  installed,
}) => {
  // The place for the new file is taken, which even root cannot write over.
  mkdirSync(path.join(`${installed.file}.new`, 'taken'), { recursive: true });
  const app = await launch({
    executable: installed.file,
    env: installed.env,
    officeArgs: [],
    args: ['--kiosk'],
    config: { updateIntervalSeconds: 1 },
  });
  // So that the test can find and end the old version when it has started again.
  writeFileSync(installed.file, installed.next.replace(/exec ".*?"/, `exec "${inspectable}"`));
  const { version } = await stateIn(app.page);

  const again = await afterRestart(app, () => installed.publish());
  await expect
    .poll(() => stateIn(again))
    .toMatchObject({ version, kiosk: true, updates: { stage: 'ready' } });
  feed.requests = [];
  await expect.poll(() => feed.requests.length).toBeGreaterThan(4);
  expect(logOf(app).match(/could not be installed/g)).toHaveLength(1);
});
