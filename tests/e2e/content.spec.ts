import { expectAccessible } from './support/accessibility';
import { expect } from './support/fixtures';
import { test } from './support/site';

test('a guest reads the pages and books cash; a manager writes pages and news', async ({
  launch,
  office,
  site,
}) => {
  const app = await launch({ office });
  const { page } = app;
  const link = (name: string) => page.getByRole('link', { name, exact: true });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

  await test.step('the home page leads to the latest news, and an unknown article is a 404', async () => {
    await expect(link('Наличные можно забронировать')).toBeVisible();
    await app.screenshot('home-news', { fullPage: true });
    await link('Отправляете USDT? Проверьте сеть').click();
    await expect(page.getByRole('cell', { name: 'TRC-20 (Tron)' })).toBeVisible();
    await expect(page.getByText('Это образец текста')).toBeVisible();
    await app.screenshot('article');
    await link('Все новости').click();
    await expect(page.getByRole('listitem')).toHaveCount(3);
    await app.screenshot('news');
    await app.goto('/news/no-such-article');
    await expect(page.getByRole('heading', { name: 'Код ошибки 404' })).toBeVisible();
  });

  await test.step('the contacts list the branches, and the FAQ is searched', async () => {
    await link('Контакты').click();
    await expect(page.getByRole('region', { name: 'Отделения' })).toContainText('24/7');
    await app.screenshot('contacts');
    await link('Вопросы').click();
    await expect(page.getByText('Что такое резерв?')).toBeVisible();
    await app.screenshot('faq');
    await page.getByRole('searchbox').fill('QR КОД');
    await expect(page.getByRole('group')).toHaveCount(1);
    await expectAccessible(page);
    await link('«Наличные»').click();
  });

  await test.step('a booking holds the cash, and gives a pickup code and its QR code', async () => {
    const dollars = page.getByRole('row', { name: 'Наличные доллары' });
    await expect(dollars.getByRole('button')).toHaveText(['91,575', '93,4343']);
    const available = async () =>
      Number((await dollars.getByRole('cell').nth(1).innerText()).replace(/\D/g, ''));
    const before = await available();
    await app.screenshot('cash');
    await expectAccessible(page);
    await button(/^Купить: Наличные доллары/).click();
    await page.getByLabel('Сумма').fill('5');
    await page.keyboard.press('Enter');
    await expect(page.getByText(/Сумма слишком мала.*11\s\$/)).toBeVisible();
    await page.getByLabel('Сумма').fill('500');
    await expect(page.getByRole('dialog')).toContainText(/46\s718\s₽/);
    await app.screenshot('booking');
    await button('Продолжить').click();
    await page.getByLabel('Эл. почта').fill('guest@example.com');
    await button('Создать заявку').click();
    await expect(page.getByRole('img', { name: 'QR-код для кассира' })).toBeVisible();
    await expect(page.getByText('24/7')).toBeVisible();
    await link('Наличные').click();
    await expect.poll(available).toBe(before - 500);
  });

  await test.step('HTML in a text stays text, a picture is not loaded, and a link opens outside', async () => {
    await app.electron.evaluate(({ shell }) => {
      shell.openExternal = async (url) => void Object.assign(globalThis, { opened: url });
    });
    await app.signIn('manager');
    await app.goto('/office/content');
    await expect(link('Кассир отвечает в чате')).toBeVisible();
    await app.screenshot('contents');
    await link('Правила обмена').click();
    await expect(page.getByRole('region', { name: 'Предпросмотр' })).toContainText('1. Заявка');
    await app.screenshot('page-editor');
    await page
      .getByLabel('Текст', { exact: true })
      .fill(`**Жирно** <img src="${site.url}/raw"> ![Схема](${site.url}/map) [Код](javascript:void(0))`);
    const preview = page.getByRole('region', { name: 'Предпросмотр' });
    await expect(preview.locator('strong')).toHaveText('Жирно');
    await expect(preview).toContainText('<img src=');
    await expect(preview.getByRole('link')).toHaveText(['Схема']);
    await link('Схема').click();
    await expect.poll(() => app.electron.evaluate(() => (globalThis as any).opened)).toBe(`${site.url}/map`);
    expect(site.requests).toEqual([]);
  });

  await test.step("neither a link nor another manager's save loses a text unasked", async () => {
    await link('Посмотреть').click();
    await page.getByRole('dialog', { name: 'Уйти без сохранения?' }).getByText('Отмена').click();
    await office.call(
      'office.writePage',
      { params: { slug: 'rules' }, body: { body: { en: 'Theirs' } } },
      'manager',
    );
    await page.getByRole('radio', { name: 'English' }).click();
    await page.getByLabel('Текст', { exact: true }).fill('');
    await button('Сохранить').click();
    await button('Сохранить мой текст').click();
    await expect(page.getByText('Не сохранено')).toBeHidden();
    await link('Посмотреть').click();
    await app.front('/front-api/app/preferences', { language: 'en' });
    await expect(page.getByText('This text is available in Russian only.')).toBeVisible();
    await expect(page.getByText('Жирно')).toBeVisible();

    await office.call('office.writePage', { params: { slug: 'rules' }, body: { body: {} } }, 'manager');
    await expect(page.getByText('The office has not published this page yet')).toBeVisible();
    await app.screenshot('unwritten');
  });

  await test.step('an article is written, published and removed', async () => {
    await app.goto('/office/content/news/new');
    await button('Save').click();
    await expect(page.getByLabel('Title')).toHaveAccessibleDescription(/at least one language/);
    await page.getByLabel('Title').fill('Open on holidays');
    await page.getByLabel('Text', { exact: true }).fill('We work **every** day.\n\n- Cash\n- Transfers');
    await page.getByLabel('Show to customers').check();
    await button('Save').click();
    await expect(page.getByLabel('Address')).toHaveValue('open-on-holidays');
    await app.screenshot('article-editor');
    await expectAccessible(page);
    expect((await office.call('content.news', {})).results[0]?.slug).toBe('open-on-holidays');
    await button('Remove').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
    await expect(page.getByRole('table', { name: 'News' }).getByRole('link')).toHaveCount(3);
  });
  expect(app.pageErrors).toEqual([]);
});
