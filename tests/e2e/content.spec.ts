import { expectAccessible } from './support/accessibility';
import { expect } from './support/fixtures';
import { keysOf } from './support/keys';
import { test } from './support/site';

test('a guest reads the pages and books cash; a manager writes pages and news by keyboard @long', async ({
  launch,
  office,
  site,
}) => {
  const app = await launch({ office });
  const { page } = app;
  const keys = keysOf(page);
  const link = (name: string) => page.getByRole('link', { name, exact: true });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

  await test.step('the home page leads to the latest news, and an unknown article is a 404', async () => {
    await expect(link('Наличные можно забронировать')).toBeVisible();
    await app.screenshot('home-news', { fullPage: true });
    await keys.press(link('Отправляете USDT? Проверьте сеть'));
    await expect(page.getByRole('cell', { name: 'TRC-20 (Tron)' })).toBeVisible();
    await expect(page.getByText('Это образец текста')).toBeVisible();
    await app.screenshot('article');
    await keys.press(link('Все новости'));
    await expect(page.getByRole('listitem')).toHaveCount(3);
    await app.screenshot('news');
    await app.goto('/news/no-such-article');
    await expect(page.getByRole('heading', { name: 'Код ошибки 404' })).toBeVisible();
  });

  await test.step('the contacts list the branches, and the FAQ is searched', async () => {
    await keys.press(link('Контакты'));
    await expect(page.getByRole('region', { name: 'Отделения' })).toContainText('24/7');
    await app.screenshot('contacts');
    await keys.press(link('Вопросы'));
    await expect(page.getByText('Что такое резерв?')).toBeVisible();
    await app.screenshot('faq');
    await keys.fill(page.getByRole('searchbox'), 'QR КОД');
    await expect(page.getByRole('group')).toHaveCount(1);
    await expectAccessible(page);
    await keys.press(link('«Наличные»'));
  });

  await test.step('a booking gives a pickup code and its QR code', async () => {
    const dollars = page.getByRole('row', { name: 'Наличные доллары' });
    await expect(dollars.getByRole('button')).toHaveText(['91,575', '93,425']);
    const available = async () =>
      Number((await dollars.getByRole('cell').nth(1).innerText()).replace(/\D/g, ''));
    const before = await available();
    await app.screenshot('cash');
    await expectAccessible(page);
    await keys.press(button(/^Купить: Наличные доллары/));
    await keys.fill(page.getByLabel('Сумма'), '5');
    await page.keyboard.press('Enter');
    await expect(page.getByText(/Сумма слишком мала.*11\s\$/)).toBeVisible();
    await keys.fill(page.getByLabel('Сумма'), '500');
    await expect(page.getByRole('dialog')).toContainText(/46\s713\s₽/);
    await expectAccessible(page);
    await app.screenshot('booking');
    await keys.press(button('Продолжить'));
    await keys.fill(page.getByLabel('Эл. почта'), 'guest@example.com');
    await keys.press(button('Создать заявку'));
    await expect(page.getByRole('img', { name: 'QR-код для кассира' })).toBeVisible();
    await expect(page.getByText('24/7')).toBeVisible();
    await keys.press(link('Наличные'));
    // A guest cannot tell from the figure what anybody booked.
    await expect.poll(available).toBe(before);
  });

  await test.step('HTML in a text stays text, a picture is not loaded, and a link opens outside', async () => {
    await app.electron.evaluate(({ shell }) => {
      shell.openExternal = async (url) => void Object.assign(globalThis, { opened: url });
    });
    await app.signIn('manager');
    await app.goto('/office/content');
    await expect(link('Кассир отвечает в чате')).toBeVisible();
    await app.screenshot('contents');
    await keys.press(link('Правила обмена'));
    await expect(page.getByRole('region', { name: 'Предпросмотр' })).toContainText('1. Заявка');
    await app.screenshot('page-editor');
    await keys.fill(
      page.getByLabel('Текст', { exact: true }),
      `**Жирно** <img src="${site.url}/raw"> ![Схема](${site.url}/map) [Код](javascript:void(0))`,
    );
    const preview = page.getByRole('region', { name: 'Предпросмотр' });
    await expect(preview.locator('strong')).toHaveText('Жирно');
    await expect(preview).toContainText('<img src=');
    await expect(preview.getByRole('link')).toHaveText(['Схема']);
    await keys.press(link('Схема'));
    await expect.poll(() => app.electron.evaluate(() => (globalThis as any).opened)).toBe(`${site.url}/map`);
    expect(site.requests).toEqual([]);
  });

  await test.step("neither a link nor another manager's save loses a text unasked", async () => {
    await keys.press(link('Посмотреть'));
    await keys.press(
      page.getByRole('dialog', { name: 'Уйти без сохранения?' }).getByRole('button', { name: 'Отмена' }),
    );
    await office.call(
      'office.writePage',
      { params: { slug: 'rules' }, body: { body: { en: 'Theirs' } } },
      'manager',
    );
    await keys.press(page.getByRole('radio', { name: 'English' }));
    await keys.fill(page.getByLabel('Текст', { exact: true }), '');
    await keys.press(button('Сохранить'));
    await keys.press(button('Сохранить мой текст'));
    await expect(page.getByText('Не сохранено')).toBeHidden();
    await keys.press(link('Посмотреть'));
    await app.front('/front-api/app/preferences', { language: 'en' });
    await expect(page.getByText('This text is available in Russian only.')).toBeVisible();
    await expect(page.getByText('Жирно')).toBeVisible();

    await office.call('office.writePage', { params: { slug: 'rules' }, body: { body: {} } }, 'manager');
    await expect(page.getByText('The office has not published this page yet')).toBeVisible();
    await app.screenshot('unwritten');
  });

  await test.step('an article is written, published and removed', async () => {
    await app.goto('/office/content/news/new');
    await keys.press(button('Save'));
    await expect(page.getByLabel('Title')).toHaveAccessibleDescription(/at least one language/);
    await keys.fill(page.getByLabel('Title'), 'Open on holidays');
    await keys.fill(
      page.getByLabel('Text', { exact: true }),
      'We work **every** day.\n\n- Cash\n- Transfers',
    );
    await keys.toggle(page.getByLabel('Show to customers'));
    await keys.press(button('Save'));
    await expect(page.getByLabel('Address')).toHaveValue('open-on-holidays');
    await app.screenshot('article-editor');
    await expectAccessible(page);
    expect((await office.call('content.news', {})).results[0]?.slug).toBe('open-on-holidays');
    await keys.press(button('Remove'));
    await keys.press(page.getByRole('dialog').getByRole('button', { name: 'Remove' }));
    await expect(page.getByRole('table', { name: 'News' }).getByRole('link')).toHaveCount(3);
  });
  expect(app.pageErrors).toEqual([]);
});
