import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expectAccessible } from './support/accessibility';
import { App } from './support/app';
import { expect, test } from './support/fixtures';
import { keysOf } from './support/keys';
import { Office } from './support/office';

// One app serves all these rules; each test starts as a guest on a freshly loaded page.
let folder: string;
let office: Office;
let app: App;

test.beforeAll(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'obmen-e2e-'));
  office = new Office(path.join(folder, 'office'));
  await office.start();
  app = new App(path.join(folder, 'app'), { office });
  await app.start();
});

test.afterEach(async () => {
  await app.page.unrouteAll({ behavior: 'ignoreErrors' });
  await app.goto('/');
  await app.signOut();
  await app.page.evaluate(() => sessionStorage.clear());
});

test.afterAll(async () => {
  await app.stop();
  await office.stop();
  await rm(folder, { recursive: true, force: true, maxRetries: 10 });
});

const button = (name: string | RegExp) => app.page.getByRole('button', { name, exact: true });
const heading = () => app.page.getByRole('heading', { level: 1 });
const paymentsLink = () => app.page.getByRole('link', { name: 'Платежи' });
const PAYMENTS_CHUNK = /payments-page.*\.js$/;

async function signInByForm(email: string, password = 'demo-password') {
  await keysOf(app.page).fill(app.page.getByLabel('Эл. почта'), email);
  await keysOf(app.page).fill(app.page.getByLabel('Пароль', { exact: true }), password);
  await app.page.keyboard.press('Enter');
}

test('a signed-in route sends a guest to the login, never flashing, and comes back with its query', async () => {
  await app.page.addInitScript(() => {
    const seen = ((window as any).headingsSeen = new Set<string>());
    new MutationObserver(() => seen.add(document.querySelector('h1')?.textContent ?? '')).observe(document, {
      subtree: true,
      childList: true,
    });
  });
  await app.goto('/desk?status=received');
  await expect(app.page).toHaveURL('app://obmen/login?status=unauthorized');
  await expect(app.page.getByText('Чтобы открыть эту страницу, нужно войти.')).toBeVisible();
  expect(await app.page.evaluate(() => [...(window as any).headingsSeen].filter(Boolean))).toEqual(['Вход']);
  await expectAccessible(app.page);

  await signInByForm('cashier@example.com', 'not-the-password');
  await expect(app.page.getByRole('alert')).toBeVisible();
  await signInByForm('cashier@example.com');
  await expect(app.page).toHaveURL('app://obmen/desk?status=received');
});

test('signing in from the header comes back to the page', async () => {
  await app.goto('/faq?from=header');
  await app.page.getByRole('banner').getByRole('link', { name: 'Войти' }).click();
  await signInByForm('customer@example.com');
  await expect(app.page).toHaveURL('app://obmen/faq?from=header');
});

test('a guest-only route sends the signed-in home', async () => {
  await app.signIn('customer');
  await app.goto('/login');
  await expect(app.page).toHaveURL('app://obmen/');
});

test('signing out leaves no way back to the page for the next person', async () => {
  await app.signIn('cashier');
  await app.goto('/desk?search=private');
  const keys = keysOf(app.page);
  await keys.press(button(/Учётная запись/));
  await app.page.getByRole('menu').waitFor();
  for (const key of ['End', 'Enter']) await app.page.keyboard.press(key);
  await keys.press(app.page.getByRole('banner').getByRole('link', { name: 'Войти' }));
  await keys.press(button('Клиент'));
  await expect(button(/customer@example.com/)).toBeVisible();
  await expect(app.page).toHaveURL('app://obmen/');
});

test('an expired session goes to the login, which says so, and comes back', async () => {
  await app.signIn('cashier');
  await app.goto('/desk/payments');
  await expect(app.page.getByText('Все платежи разобраны')).toBeVisible();
  // An office made anew has another signing key, so it refuses both tokens.
  await office.stop();
  await rm(office.data, { recursive: true });
  await office.start();
  await expect(app.call('users.me', {})).rejects.toThrow('401');
  await expect(app.page).toHaveURL('app://obmen/login?status=expired');
  await expect(app.page.getByText('Сеанс истёк. Войдите снова.')).toBeVisible();
  await button('Кассир').click();
  await expect(app.page).toHaveURL('app://obmen/desk/payments');
});

test('a staff section tells a customer that they have no right to it', async () => {
  await app.signIn('customer');
  await app.goto('/desk');
  await expect(heading()).toHaveText('Нет доступа');
});

test('an unknown path shows the 404 page, whose button goes home', async () => {
  await app.goto('/no/such/page');
  await expect(heading()).toHaveText('Код ошибки 404');
  await expect(app.page.getByText('Эта страница была удалена, перемещена или не существует')).toBeVisible();
  await expect(app.page.getByText('Page Not Found')).toBeVisible();
  await expect(app.page.getByText('Демо', { exact: true })).toBeVisible();
  await button('На главную').click();
  await expect(app.page).toHaveURL('app://obmen/');
  await expect(app.page.getByText('Код ошибки')).toBeHidden();
});

test('a modal closes on Escape, an outside click and a route change; it locks scrolling and holds focus', async () => {
  const { page } = app;
  await app.signIn('cashier');
  await app.goto('/desk');
  await paymentsLink().click();
  const opener = button('Записать поступление');
  const dialog = page.getByRole('dialog');

  await opener.click();
  await expect(page.locator('html')).toHaveCSS('overflow', 'hidden');
  for (const key of ['Shift+Tab', 'Shift+Tab', 'Tab', 'Tab']) {
    await page.keyboard.press(key);
    await expect(dialog.locator(':focus')).toHaveCount(1);
  }
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(opener).toBeFocused();
  await expect(page.locator('html')).not.toHaveCSS('overflow', 'hidden');

  await opener.click();
  await expect(dialog).toBeVisible();
  await page.mouse.click(5, 300);
  await expect(dialog).toBeHidden();

  await opener.click();
  await expect(dialog).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(dialog).toBeHidden();
});

test('the loading bar is #4683df, and shows only after 200 ms', async () => {
  const { page } = app;
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(PAYMENTS_CHUNK, (route) => held.then(() => route.continue()));
  await app.signIn('cashier');
  await app.goto('/desk');
  await expect(heading()).toHaveText('Заявки');
  const waitedMs = await paymentsLink().evaluate(async (link: HTMLElement) => {
    const start = performance.now();
    link.click();
    while (!document.querySelector('progress')) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
  expect(waitedMs).toBeGreaterThanOrEqual(199);
  await expect(page.locator('progress')).toHaveCSS('background-color', 'rgb(70, 131, 223)');
  release();
  await expect(heading()).toHaveText('Платежи');
  await expect(page.locator('progress')).toBeHidden();
});

test('a chunk that fails to load reloads the page once, at the wanted path', async () => {
  const { page } = app;
  await page.route(PAYMENTS_CHUNK, (route) => route.abort());
  await app.signIn('cashier');
  await app.goto('/desk');
  const reloaded = page.waitForEvent('load');
  await paymentsLink().click();
  await reloaded;
  await expect(page).toHaveURL('app://obmen/desk/payments');
  await expect(heading()).toHaveText('Код ошибки 500');
  await page.unrouteAll();
  await button('Повторить').click();
  await expect(heading()).toHaveText('Платежи');
});

test('maintenance shows its message as soon as it begins', async () => {
  const change = (body: object) => office.call('office.changeSettings', { body }, 'manager');
  await app.goto('/login');
  await expect(heading()).toHaveText('Вход');
  await change({ maintenance: true, maintenanceMessage: 'Back at <b>noon</b>' });
  await expect(app.page.getByText('Back at <b>noon</b>')).toBeVisible();
  await change({ maintenance: false });
  await expect(app.page.getByText('Технические работы')).toBeHidden();
});

test('the language and the theme change in place, keeping what was typed', async () => {
  const { page } = app;
  await app.goto('/login');
  await page.getByLabel('Эл. почта').fill('half@typed');
  await button('Тема: как в системе').click();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await button('English').click();
  await expect(page.getByLabel('E-mail')).toHaveValue('half@typed');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await expectAccessible(page);
  await app.front('/front-api/app/preferences', { language: 'ru', theme: 'system' });
});

test('directions come from session storage when offline; with none cached, that is the fatal 500', async () => {
  const { page } = app;
  await app.goto('/login');
  await expect(heading()).toHaveText('Вход');
  await office.stop();
  await page.reload();
  await expect(page.getByText('Нет связи с обменным пунктом')).toBeVisible();
  await expect(heading()).toHaveText('Вход');

  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(heading()).toHaveText('Код ошибки 500');
  await expect(page.getByText(`Could not fetch data from ${office.url}/api/v1/calculator/`)).toBeVisible();
  await expect(button('На главную')).toBeHidden();
  await expect(button('Повторить')).toBeVisible();
  await office.start();
  // The stream may reconnect first, and then the page mends itself and the button is gone.
  await button('Повторить').evaluateAll((found: HTMLElement[]) => found[0]?.click());
  await expect(heading()).toHaveText('Вход');
});

test('without a keychain the login page says that it cannot remember the login, and still signs in', async () => {
  const env = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${path.join(folder, 'no-bus')}` };
  test.skip(process.platform !== 'linux', 'Only on Linux can the keychain be taken away');
  const bare = new App(path.join(folder, 'no-keychain'), { office, env });
  await bare.start();
  try {
    await bare.goto('/login');
    await expect(bare.page.getByText('Не получится запомнить вход')).toBeVisible();
    await expect(bare.page.getByLabel('Запомнить меня')).toBeHidden();
    await bare.page.getByRole('button', { name: 'Клиент' }).click();
    await expect(bare.page.getByRole('button', { name: 'customer@example.com' })).toBeVisible();
  } finally {
    await bare.stop();
  }
});
