import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible } from '../e2e/support/accessibility';
import { png } from '../service/support/documents';
import { button, expect, heading, test } from './support/fixtures';

const CARD = '4111 1111 1111 1111';
const PAIR = { from: 'USDTTRC20', to: 'SBERRUB' };
const CHECKOUT = '/claim?from=USDTTRC20&to=SBERRUB&give=100';
const CLAIM_PAGE = /\/claim\/[\da-f-]{36}$/;

async function fillDetails(tab: Page, email: string) {
  await tab.getByLabel('Номер карты').fill(CARD);
  await tab.getByLabel('Эл. почта').fill(email);
}

async function signIn(tab: Page) {
  await tab.getByLabel('Эл. почта').fill('customer@example.com');
  await tab.getByLabel('Пароль', { exact: true }).fill('demo-password');
  await tab.keyboard.press('Enter');
}

/** As a link inside the site does, with no new page load. */
function stepTo(tab: Page, path: string) {
  return tab.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}

test("a guest follows a direction's link, passes the captcha, reloads, and is paid", async ({
  site: { office },
  tab,
}) => {
  await office.call('office.changeSettings', { body: { captchaClaim: true } }, 'manager');
  await tab.goto('/?from=USDTTRC20&to=SBERRUB');
  await tab.getByLabel('Отдаёте').fill('1000');
  await expect(tab.getByLabel('Получаете')).toHaveValue('91 082,50');
  await expectAccessible(tab);
  await button(tab, 'Продолжить').tap();
  await fillDetails(tab, 'guest@example.com');
  await button(tab, 'Создать заявку').tap();
  await expect(tab).toHaveURL(CLAIM_PAGE, { timeout: 60_000 });
  await office.call('office.changeSettings', { body: { captchaClaim: false } }, 'manager');

  await tab.reload();
  await expect(heading(tab, 'Переведите 1 000 USDT')).toBeVisible();
  await expectAccessible(tab);
  await button(tab, 'Я оплатил').tap();
  await expect(heading(tab, 'Ждём ваш перевод')).toBeVisible();
  const params = { uuid: tab.url().slice(-36) };
  await office.call(
    'desk.receive',
    { params, body: { amount: '1000', reference: 'ab12'.repeat(16) } },
    'cashier',
  );
  await office.call('desk.payOut', { params, body: { reference: 'outgoing-1' } }, 'cashier');
  await expect(tab.getByText('Мы выплатили вам 91 082,50 ₽')).toBeVisible();

  await button(tab, 'Квитанция в PDF').tap();
  await expect(tab.frameLocator('[name=printout]').locator('.slip')).toContainText('91 082,50');
});

test('a claim whose answer is cut off is found after a reload, and is placed once', async ({
  site: { office },
  visitor,
  tab,
}) => {
  await tab.goto(CHECKOUT);
  await fillDetails(tab, 'cut@example.com');
  await tab.route('**/requests/settle/', (route) => route.abort());
  await tab.route('**/api/v1/claims/', async (route) => {
    const request = route.request();
    await route.fetch({ url: office.url + new URL(request.url()).pathname });
    await visitor.setOffline(true);
    await route.abort();
  });
  await button(tab, 'Создать заявку').tap();
  await expect(tab.getByText('Нет связи').first()).toBeVisible();

  await visitor.setOffline(false);
  await tab.reload();
  await tab.unrouteAll();
  await expect(tab).toHaveURL(CLAIM_PAGE);
  await expect(button(tab, 'Я оплатил')).toBeVisible();
  const { count } = await office.call('desk.claims', { query: { search: 'cut@example.com' } }, 'cashier');
  expect(count).toBe(1);
});

test('a link gives its claim to this browser, and its secret to no address, Referer or log', async ({
  site,
  visitor,
  tab,
}) => {
  const { give, get } = await site.office.call('calculator.quote', { body: { ...PAIR, give: '100' } });
  const body = { ...PAIR, give, get, email: 'letter@example.com', payout: { account: CARD } };
  const { uuid, secret } = await site.office.call('claims.place', { body });
  const seen: string[] = [];
  visitor.on('request', (request) =>
    seen.push(request.url().split('#')[0]!, request.headers().referer ?? ''),
  );

  await tab.goto(`/claim/${uuid}#secret=${secret!.slice(0, -5)}`);
  await expect(heading(tab, /Заявка №/)).toBeVisible();
  await expect(button(tab, 'Я оплатил')).toBeHidden();
  await tab.goto(`/claim/${uuid}#secret=${secret}`);
  await expect(button(tab, 'Я оплатил')).toBeVisible();
  await expect(tab).toHaveURL(CLAIM_PAGE);
  await stepTo(tab, '/');
  await expect(tab.getByRole('link', { name: /Заявка №/ })).toBeVisible();

  const log = readFileSync(join(site.office.data, 'demo', 'logs', 'service.log'), 'utf8');
  expect([...seen, log, site.proxyLogs()].join()).not.toContain(secret);
});

test('a guest opens their letter on another phone, held sideways, and proves the claim', async ({
  site,
  tab,
}) => {
  const { give, get } = await site.office.call('calculator.quote', { body: { ...PAIR, give: '100' } });
  const body = { ...PAIR, give, get, email: 'other-phone@example.com', payout: { account: CARD } };
  await site.office.call('claims.place', { body });
  const { results } = await site.office.call('mail.demoMailbox', { query: { size: 1 } });

  await tab.setViewportSize({ width: 844, height: 390 });
  await tab.goto(results[0]!.link!.path);
  await expect(button(tab, 'Меню')).toBeVisible();
  await button(tab, 'Это моя заявка').tap();
  await tab.getByLabel('Реквизиты для выплаты').fill(CARD);
  await button(tab, 'Подтвердить').tap();
  await expect(button(tab, 'Я оплатил')).toBeVisible();
});

test('a guest opens a wallet from a claim, asks in the chat, and photographs a document', async ({
  site: { office },
  tab,
}) => {
  const pair = { from: 'BTC', to: 'SBERRUB' };
  const { give, get } = await office.call('calculator.quote', { body: { ...pair, give: '0.9' } });
  const body = { ...pair, give, get, email: 'wallet@example.com', payout: { account: '2200000000000004' } };
  const { uuid, secret } = await office.call('claims.place', { body });

  await tab.goto(`/claim/${uuid}#secret=${secret}`);
  const wallet = tab.getByRole('link', { name: 'Открыть в кошельке' });
  await expect(wallet).toHaveAttribute('href', 'bitcoin:DEMO-BTC-DO-NOT-PAY?amount=0.9');

  await button(tab, /^Чат/).tap();
  await tab.getByRole('textbox', { name: 'Сообщение' }).fill('Перевод дошёл?');
  await button(tab, 'Отправить').tap();
  await expect
    .poll(async () => JSON.stringify(await office.call('desk.chats', { query: {} }, 'cashier')))
    .toContain('Перевод дошёл?');
  await button(tab, 'Закрыть').tap();

  const paid = { amount: give, reference: 'cd34'.repeat(16) };
  await office.call('desk.receive', { params: { uuid }, body: paid }, 'cashier');
  await tab.getByRole('link', { name: 'Загрузить документы' }).tap();
  const [camera] = await Promise.all([
    tab.waitForEvent('filechooser'),
    button(tab, 'Сфотографировать').tap(),
  ]);
  await camera.setFiles({ name: 'passport.png', mimeType: 'image/png', buffer: png });
  await expect(tab.getByText('Документы на проверке')).toBeVisible();
});

test("the specification's routes open or turn away, and the staff's are unknown", async ({
  visitor,
  tab,
}) => {
  const title = tab.getByRole('heading', { level: 1 });
  await tab.goto('/office/settings');
  await expect(title).toHaveText('Код ошибки 404');
  await button(tab, 'На главную').tap();
  for (const path of [
    '/aml-kyc',
    '/cash',
    '/contacts',
    '/contest',
    '/discounts',
    '/faq',
    '/partners',
    '/rules',
    '/news',
    '/registerold',
    '/forgetold',
    '/recover',
    '/register',
    '/forget',
  ]) {
    const before = await title.innerText();
    await stepTo(tab, path);
    await expect(title, path).not.toHaveText(before);
    await expect(title, path).not.toContainText('Код ошибки');
  }

  await tab.goto('/account/cards');
  await expect(tab).toHaveURL('/login?status=unauthorized');
  expect(await visitor.cookies()).toMatchObject([{ name: 'redirect', value: '%2Faccount%2Fcards' }]);
  await expectAccessible(tab);
  await signIn(tab);
  await expect(tab).toHaveURL('/account/cards');
  const cookies = (await visitor.cookies()).map(({ name, httpOnly, secure }) =>
    [name, httpOnly, secure].join(),
  );
  expect(cookies.sort()).toEqual([
    'access_token,true,true',
    'persistent,false,true',
    'refresh_token,true,true',
  ]);
  await tab.goto('/login');
  await expect(tab).toHaveURL('/');

  await visitor.clearCookies({ name: 'access_token' });
  await visitor.addCookies([{ name: 'refresh_token', value: 'spoiled', url: tab.url(), httpOnly: true }]);
  await tab.goto('/account/orders');
  await expect(tab).toHaveURL('/login?status=expired');
});

test('tabs share one sign-in, one refresh, one event stream and one sign-out', async ({ site, visitor }) => {
  const streams = new Set<object>();
  let refreshes = 0;
  visitor.on('request', (request) => {
    if (request.url().includes('/events/')) streams.add(request);
    if (request.url().endsWith('/auth/refresh')) refreshes++;
  });
  visitor.on('requestfailed', (request) => streams.delete(request));
  const tabs = [await visitor.newPage(), await visitor.newPage()] as const;
  const inEach = (act: (tab: Page) => Promise<unknown>) => Promise.all(tabs.map(act));
  await inEach((tab) => tab.goto('/login'));
  await signIn(tabs[0]);
  await inEach((tab) => expect(tab).toHaveURL(/:\d+\/(\?|$)/));

  await visitor.clearCookies({ name: 'access_token' });
  await inEach((tab) => stepTo(tab, '/account/referrer'));
  await inEach((tab) => expect(tab.getByText(/register\?ref=/)).toBeVisible());
  expect(refreshes).toBe(1);

  await expect.poll(() => streams.size).toBe(1);
  await site.office.call('office.changeSettings', { body: { name: 'Два окна' } }, 'manager');
  await inEach((tab) => expect(tab).toHaveTitle(/Два окна/));

  await button(tabs[0], /Учётная запись/).tap();
  await tabs[0].getByRole('menuitem', { name: 'Выйти' }).tap();
  await expect(tabs[1]).toHaveURL('/login?status=unauthorized');
  await tabs[0].close();
  await site.office.call('office.changeSettings', { body: { name: 'Одно окно' } }, 'manager');
  await expect(tabs[1]).toHaveTitle(/Одно окно/);
});

test('a new build waits until the form is left, and a chunk that is gone reloads the page', async ({
  tab,
}) => {
  let loads = 0;
  tab.on('request', (request) => request.isNavigationRequest() && loads++);
  await tab.route('**/builds/latest.json', (route) => route.fulfill({ json: { id: 'newer' } }), { times: 1 });
  await Promise.all([tab.waitForResponse('**/builds/latest.json'), tab.goto(CHECKOUT)]);
  await fillDetails(tab, 'typing@example.com');
  await stepTo(tab, '/rules');
  await expect(heading(tab, 'Правила').first()).toBeVisible();
  expect(loads).toBe(1);
  await Promise.all([tab.waitForEvent('load'), stepTo(tab, '/faq')]);
  await expect(tab.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(tab).toHaveURL('/faq');

  await tab.route('**/assets/contacts-page-*.js', (route) =>
    loads < 3 ? route.fulfill({ status: 404 }) : route.continue(),
  );
  await stepTo(tab, '/contacts');
  await expect(heading(tab, 'Контакты').first()).toBeVisible();
  expect(loads).toBe(3);
});
