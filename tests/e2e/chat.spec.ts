import type { WebContentsView } from 'electron';
import { expectAccessible } from './support/accessibility';
import type { App } from './support/app';
import { expect } from './support/fixtures';
import { keysOf } from './support/keys';
import { test } from './support/site';

const chatButton = (app: App) => app.page.getByRole('button', { name: /^Чат/ });

async function write({ page }: App, text: string) {
  const field = page.getByRole('textbox', { name: 'Сообщение' });
  await keysOf(page).fill(field, text);
  await page.keyboard.press('Enter');
  await expect(field).toHaveValue('');
}

/** The views that main has laid over the window. */
function viewsOf({ electron }: App) {
  return electron.evaluate(({ BrowserWindow }) =>
    (BrowserWindow.getAllWindows()[0]!.contentView.children as WebContentsView[]).map((view) => ({
      url: view.webContents.getURL(),
      visible: view.getVisible(),
      bounds: view.getBounds(),
    })),
  );
}

function inVendorPage({ electron }: App, script: string) {
  return electron.evaluate(({ BrowserWindow }, code) => {
    const [view] = BrowserWindow.getAllWindows()[0]!.contentView.children as WebContentsView[];
    return view!.webContents.executeJavaScript(code, true);
  }, script);
}

test("a guest asks from a claim's page, and a cashier answers from the inbox", async ({ launch, office }) => {
  const [guest, desk] = await Promise.all([launch({ office }), launch({ office })]);
  await desk.signIn('cashier');
  await desk.goto('/desk');
  const keys = keysOf(desk.page);
  const pair = { from: 'CASHRUB', to: 'CASHUSD' };
  const { give, get } = await guest.call('calculator.quote', { body: { ...pair, get: '100' } });
  const claim = await guest.call('claims.place', {
    body: { ...pair, give, get, email: 'guest@example.com' },
  });
  await guest.goto(`/claim/${claim.uuid}`);

  await keysOf(guest.page).press(chatButton(guest));
  await expect(guest.page.getByText(`По заявке № ${claim.number}`)).toBeVisible();
  await guest.screenshot('chat-empty');
  await write(guest, 'Можно <b>мелкими</b> купюрами?');
  await expect(guest.page.getByRole('log')).toContainText('Можно <b>мелкими</b> купюрами?');
  await guest.page.keyboard.press('Escape');
  await expect(chatButton(guest)).toBeFocused();

  await keys.press(desk.page.getByRole('link', { name: 'Чат непрочитанных: 1' }));
  await keys.press(desk.page.getByRole('link', { name: /Гость.*мелкими/ }));
  await expect(desk.page.getByRole('link', { name: `Заявка № ${claim.number}` })).toBeVisible();
  await expect(desk.page.getByRole('img', { name: 'непрочитанных' })).toHaveCount(0);
  await write(desk, 'Да, отложим по 10 и 20 долларов.');
  await expect(desk.page.getByRole('log')).toContainText('cashier@example.com');
  await desk.screenshot('inbox');
  await expectAccessible(desk.page);

  await expect(chatButton(guest)).toHaveAccessibleName('Чат непрочитанных: 1');
  await keysOf(guest.page).press(chatButton(guest));
  await expect(guest.page.getByRole('log')).toContainText('отложим по 10 и 20');
  await expect(chatButton(guest)).toHaveAccessibleName('Чат');
  await guest.screenshot('chat');
  await expectAccessible(guest.page);
  await keys.press(desk.page.getByRole('button', { name: 'Завершить' }));
  await expect(desk.page.getByRole('navigation', { name: 'Диалоги' })).not.toContainText('отложим');

  await office.stop();
  const field = guest.page.getByRole('textbox', { name: 'Сообщение' });
  await keysOf(guest.page).fill(field, 'Спасибо');
  await guest.page.keyboard.press('Enter');
  await expect(field).toHaveAttribute('aria-invalid', 'true');
  await expect(field).toHaveValue('Спасибо');
  expect([...guest.pageErrors, ...desk.pageErrors]).toEqual([]);
});

test("a vendor's chat loads once, keeps to itself, and is destroyed at logout", async ({
  launch,
  office,
  site,
}) => {
  const app = await launch({ office });
  const { page } = app;
  const keys = keysOf(page);
  const room = `${site.url}/room`;
  const views = () => expect.poll(() => viewsOf(app));
  const goTo = (name: string) => page.getByRole('banner').getByRole('link', { name, exact: true }).click();

  await test.step('the manager gives the cash page a vendor, and the other pages no chat', async () => {
    await app.signIn('manager');
    await app.goto('/office/chat');
    await keys.press(
      page.getByRole('radiogroup', { name: 'Наличные' }).getByRole('radio', { name: 'Внешний' }),
    );
    await keys.press(
      page.getByRole('radiogroup', { name: 'Альтернативный' }).getByRole('radio', { name: 'Без чата' }),
    );
    const address = page.getByLabel('Адрес страницы чата');
    await keys.fill(address, '<script>widget()</script>');
    await keys.press(address);
    await expect(address).toHaveAttribute('aria-invalid', 'true');
    await keys.fill(address, room);
    await keys.press(address);
    await expect(page.getByText('Сохранено')).toBeVisible();
    await app.screenshot('chat-slots');
    await app.goto('/cash');
  });

  await test.step('it loads on first opening, and a failure can be retried', async () => {
    await expect(chatButton(app)).toBeVisible();
    expect(site.requests).toEqual([]);
    site.down = true;
    await chatButton(app).click();
    await expect(page.getByText('Чат не загрузился')).toBeVisible();
    await app.screenshot('vendor-failed');
    site.down = false;
    await page.getByRole('button', { name: 'Повторить' }).click();
    await views().toMatchObject([{ url: room, visible: true }]);
    const panel = (await page.getByRole('complementary', { name: 'Чат с поддержкой' }).boundingBox())!;
    const { bounds } = (await viewsOf(app))[0]!;
    expect(Math.abs(bounds.x - panel.x) + Math.abs(bounds.width - panel.width)).toBeLessThan(5);
  });

  await test.step('it steps aside for a dialog, a menu and another page, and is not reloaded', async () => {
    await page.getByRole('button', { name: /^Продать: Наличные доллары/ }).click();
    await views().toMatchObject([{ visible: false }]);
    await page.keyboard.press('Escape');
    await views().toMatchObject([{ visible: true }]);
    await page.getByRole('button', { name: 'manager@example.com' }).click();
    await views().toMatchObject([{ visible: false }]);
    await page.keyboard.press('Escape');
    await views().toMatchObject([{ visible: true }]);
    await goTo('Вопросы');
    await views().toMatchObject([{ visible: false }]);
    await expect(chatButton(app)).toBeHidden();
    await goTo('Наличные');
    await chatButton(app).click();
    await views().toMatchObject([{ visible: true }]);
    expect(site.requests).toHaveLength(2);
  });

  await test.step('it has no bridge and no permission, and stays on its own site', async () => {
    expect(await inVendorPage(app, '[typeof obmen, typeof require]')).toEqual(['undefined', 'undefined']);
    expect(await inVendorPage(app, 'Notification.requestPermission()')).toBe('denied');
    expect(await inVendorPage(app, `window.open('${room}') === null`)).toBe(true);
    for (const elsewhere of ['app://obmen/', `${office.url}/api/v1/health/`]) {
      await inVendorPage(app, `location.href = '${elsewhere}'; new Promise((done) => setTimeout(done, 100))`);
    }
    await inVendorPage(app, `location.href = '/next'`);
    await views().toMatchObject([{ url: `${site.url}/next` }]);
    expect(site.requests.at(-1)).toEqual({ path: '/next', cookie: 'visitor=1' });
  });

  await test.step('a logout destroys it, with its cookies', async () => {
    await app.signOut();
    await views().toEqual([]);
    await expect
      .poll(() => app.electron.evaluate(({ webContents }) => webContents.getAllWebContents().length))
      .toBe(1);
    await chatButton(app).click();
    await views().toMatchObject([{ url: room, visible: true }]);
    expect(site.requests.at(-1)).toEqual({ path: '/room', cookie: undefined });
  });
  expect(app.pageErrors).toEqual([]);
});
