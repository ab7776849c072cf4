import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Locator, Page } from '@playwright/test';
import type { WebContentsView } from 'electron';
import { expectAccessible } from './support/accessibility';
import { expect } from './support/fixtures';
import { button, finish, keyboard, nextVisitor, patient, plugInPrinter, screen, tap } from './support/kiosk';
import { credentialsOf } from './support/office';
import { test } from './support/site';

const CARD = '4111111111111111';
const PIN = '482916';
const visitor = credentialsOf('customer');
const TRACES = [visitor.email, CARD, '4111 1111 1111 1111'];

async function expectClearOfKeyboard(page: Page, field: Locator) {
  await expect(async () => {
    const [box, keys] = [await field.boundingBox(), await keyboard(page).boundingBox()];
    expect(box!.y + box!.height).toBeLessThanOrEqual(keys!.y);
  }).toPass();
}

/** On a touch screen, React Aria would keep a dialog with a field unseen while it waits for the system's keyboard. */
async function expectDialogAtOnce(page: Page, opener: Locator) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  const firstLook = await opener.evaluate(async (element: HTMLElement) => {
    // It expects that keyboard for a moment after any field has had the focus.
    const field = document.body.appendChild(document.createElement('input'));
    field.focus();
    field.remove();
    element.click();
    await new Promise(requestAnimationFrame);
    return document.querySelector('[role=dialog]')?.checkVisibility({ opacityProperty: true });
  });
  expect(firstLook).toBe(true);
  await devTools.detach();
}

/** Chromium stores text in UTF-16 as well as UTF-8. */
function filesWithTraces(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .filter((file) => {
      const bytes = readFileSync(file);
      return TRACES.some((trace) => bytes.includes(trace) || bytes.includes(trace, 0, 'utf16le'));
    });
}

function leftInPage(page: Page) {
  return page.evaluate(async () =>
    JSON.stringify([
      document.documentElement.outerHTML,
      [...document.querySelectorAll('input, textarea')].map((field) => (field as HTMLInputElement).value),
      Object.entries(localStorage),
      Object.entries(sessionStorage),
      await indexedDB.databases(),
    ]),
  );
}

test('a visitor signs in, types, chats and leaves, and nothing of theirs is left', async ({
  launch,
  office,
}) => {
  const app = await launch({ office, ...patient, env: { TZ: 'America/New_York' } });
  const printed = await plugInPrinter(app);
  const { page } = app;
  await app.resize(1024, 768);

  await page.getByRole('link', { name: 'Войти' }).click();
  await page.getByLabel('Эл. почта').fill(visitor.email);
  await page.getByLabel('Пароль', { exact: true }).fill(visitor.password);
  await tap(page, ['Ввод']);
  await page.getByLabel('Отдаёте').click();
  await tap(page, ['1', '0', '0', '7', 'Стереть', '0']);
  await expect(page.getByLabel('Получаете')).toHaveValue('91 082,50');
  await expectAccessible(page);
  await button(page, 'Продолжить').click();
  const card = page.getByLabel('Номер карты');
  await card.fill(CARD.slice(0, 11));
  await card.click();
  await tap(page, CARD.slice(11));
  await expect(card).toHaveValue(TRACES[2]!);
  await expectClearOfKeyboard(page, card);
  await page.getByLabel('Имя получателя').click();
  await tap(page, ['Заглавные', 'Я', 'н']);
  await expect(page.getByLabel('Имя получателя')).toHaveValue('Ян');
  await expectClearOfKeyboard(page, page.getByLabel('Имя получателя'));
  await button(page, 'Создать заявку').click();

  await expect(page.getByText('Возьмите талон')).toBeVisible();
  const uuid = page.url().slice(-36);
  const { createdAt } = await app.call('claims.get', { params: { uuid } });
  const inHall = new Date(createdAt).toLocaleString('ru', { timeStyle: 'short', timeZone: 'Europe/Moscow' });
  await expect(page.getByText(/^Создана /), "the time is the hall's, not the machine's").toContainText(
    inHall,
  );
  await expectDialogAtOnce(page, button(page, 'Исправить реквизиты'));
  await page.reload();
  await expect(page.getByText('Возьмите талон')).toBeVisible();
  const tickets = await printed();
  expect(tickets).toEqual([expect.stringMatching(/Заявка № \d+[^]*1\s000\sUSDT[^]*91\s082,50/)]);

  await button(page, /^Чат/).click();
  const message = page.getByRole('textbox', { name: 'Сообщение' });
  await message.fill(`Это я, ${visitor.email}`);
  await tap(page, ['Ввод']);
  await expect(page.getByRole('log')).toContainText(visitor.email);
  await message.fill(`Моя карта ${CARD}`);
  await app.front('/front-api/app/copy', { text: CARD });
  // The app keeps nothing in these, but a wipe must not depend on that.
  await page.evaluate((traces) => {
    localStorage.setItem('left', traces);
    sessionStorage.setItem('left', traces);
    return new Promise((resolve) => (indexedDB.open(traces).onsuccess = resolve));
  }, TRACES.join());
  const before = await leftInPage(page);
  expect(TRACES.filter((trace) => before.includes(trace))).toEqual(TRACES);
  await app.front('/front-api/app/preferences', { language: 'en' });
  await nextVisitor(app, () => button(page, 'Finish').click());

  // Two partitions take turns, so the second wipe brings the visitor's own back.
  for (const wipe of [1, 2]) {
    if (wipe === 2) await finish(app);
    const left = (await leftInPage(app.page)) + tickets.join();
    expect(TRACES.filter((trace) => left.includes(trace))).toEqual([]);
    expect(await app.page.evaluate(() => history.length)).toBe(1);
    await app.page.keyboard.press('a');
    await expect(app.page.getByLabel('Отдаёте')).toHaveValue('');
  }
  expect(app.electron.windows()).toEqual([app.page]);
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe('');
  expect((await app.front('/front-api/app/state', undefined)).session).toMatchObject({
    user: null,
    canRemember: false,
  });
  expect(await app.front('/front-api/claims/mine', undefined)).toEqual([]);
  expect(await app.call('claims.get', { params: { uuid } })).toMatchObject({
    status: 'awaiting_payment',
    owned: false,
  });
  await button(app.page, /^Чат/).click();
  await expect(app.page.getByText(/Ответит сотрудник/)).toBeVisible();

  await app.stop();
  expect(filesWithTraces(app.data)).toEqual([]);
  expect(filesWithTraces(office.data)).not.toEqual([]);
  expect(app.pageErrors).toEqual([]);
});

test('left alone, it warns a visitor and wipes, but only locks staff', async ({ launch, office }) => {
  const app = await launch({ office, args: ['--kiosk'], config: { idleSeconds: 4, lockSeconds: 2 } });
  await button(app.page, 'Другой обмен').click();
  await Promise.all([screen(app.page, 'Вы ещё здесь?').waitFor(), nextVisitor(app)]);

  await app.signIn('cashier');
  await expect(screen(app.page, 'Касса заблокирована')).toBeVisible();
  await expectAccessible(app.page);
  await expect(app.front('/front-api/kiosk/finish', undefined)).rejects.toThrow('forbidden');
});

test('the lock keeps a half-typed deal, a manager takes over, and the PIN lets out offline @long', async ({
  launch,
  office,
}) => {
  const openShift = () => office.call('desk.openShift', { body: { tillId: 1, counts: [] } }, 'cashier');
  await openShift();
  const app = await launch({ office, ...patient });
  const { page } = app;
  const lock = screen(page, 'Касса заблокирована');
  const exit = screen(page, 'Закрыть приложение');
  const closeWindow = () =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close());
  async function type(...fields: string[]) {
    for (const [index, text] of fields.entries()) {
      await app.page.keyboard.type(text);
      await app.page.keyboard.press(index < fields.length - 1 ? 'Tab' : 'Enter');
    }
  }

  await screen(page, 'Обмен валюты').waitFor();
  await closeWindow();
  await expect(exit).toContainText('PIN для выхода ещё не задан');
  await page.keyboard.press('Escape');
  await app.signIn('cashier');
  await expect(app.front('/front-api/kiosk/set-pin', { pin: PIN })).rejects.toThrow('forbidden');
  await app.goto('/desk/deal');
  const sum = page.getByLabel('Клиент отдаёт');
  await sum.click();
  await page.keyboard.type('15');
  await page.keyboard.press('Control+KeyL');
  await expect(lock.getByLabel('Пароль', { exact: true })).toBeFocused();
  await expect(keyboard(page)).toBeHidden();
  await expect(app.call('desk.openShift', { body: { tillId: 2, counts: [] } })).rejects.toThrow('forbidden');
  await type('not-the-password');
  await expect(lock.getByRole('alert')).toBeVisible();
  await type('demo-password');
  await expect(sum).toBeFocused();
  await page.keyboard.type('0');
  await expect(sum).toHaveValue('150');

  await page.keyboard.press('Control+KeyL');
  await button(lock, 'Войти как управляющий').click();
  await type(visitor.email, visitor.password);
  await expect(lock.getByRole('alert')).toContainText('только управляющий');
  await lock.getByLabel('Эл. почта').fill('');
  await type('manager@example.com', 'demo-password');
  await expect(button(page, /manager@example.com/)).toBeVisible();
  await expect(openShift(), 'the shift is still open').rejects.toThrow('409');

  await page.keyboard.press('Control+KeyQ');
  await expect(exit.getByLabel('Новый PIN')).toBeFocused();
  await type(PIN, PIN);
  await button(exit, 'Сменить PIN').waitFor();
  await page.keyboard.press('Escape');
  await app.signOut();

  await office.stop();
  await expect(screen(app.page, 'Скоро продолжим')).toBeVisible();
  await office.start();
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await office.stop();
  await closeWindow();
  await expect(app.page.getByLabel('PIN для выхода')).toBeFocused();
  await type('000000');
  await expect(app.page.getByRole('alert')).toHaveText('Неверный PIN');
  expect(app.pageErrors).toEqual([]);
  const exited = once(app.electron.process(), 'exit');
  await type(PIN).catch(() => {});
  expect(await exited).toEqual([0, null]);
});

test("a vendor's chat takes the on-screen keys, a crashed page comes back but not for ever, and a signal quits", async ({
  launch,
  office,
  site,
}) => {
  const chat = { main: { kind: 'external', url: site.url }, alternative: null, cash: null } as const;
  await office.call('office.changeSettings', { body: { chat } }, 'manager');
  const app = await launch({ office, ...patient });
  const { page, electron } = app;
  const inVendorPage = (script: string) =>
    electron.evaluate(({ BrowserWindow }, code) => {
      const [view] = BrowserWindow.getAllWindows()[0]!.contentView.children as WebContentsView[];
      return view!.webContents.executeJavaScript(code, true);
    }, script);
  await button(page, 'Другой обмен').click();
  await button(page, /^Чат/).click();
  await keyboard(page).waitFor();
  await inVendorPage('document.querySelector("input").focus()');
  await tap(page, ['д', 'а', 'а', 'Стереть']);
  await expect.poll(() => inVendorPage('document.querySelector("input").value')).toBe('да');
  expect(await inVendorPage('String(window.print)')).toBe('() => {}');
  expect(await electron.evaluate(({ Menu }) => Menu.getApplicationMenu())).toBeNull();

  const crash = () =>
    electron.evaluate(async ({ BrowserWindow }) => {
      const contents = BrowserWindow.getAllWindows()[0]!.webContents;
      const loaded = new Promise<void>((resolve) => contents.once('did-finish-load', () => resolve()));
      process.kill(contents.getOSProcessId(), 'SIGKILL');
      await loaded;
      return contents.getURL().split(':')[0];
    });
  expect([await crash(), await crash(), await crash(), await crash()]).toEqual(['app', 'app', 'app', 'data']);

  const exited = once(electron.process(), 'exit');
  process.kill(await electron.evaluate(() => process.pid), 'SIGTERM');
  expect(await exited).toEqual([0, null]);
});
