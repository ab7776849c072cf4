import { binanceAnswer, FeedServer } from '../service/support/feed-server';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { credentialsOf } from './support/office';

const pair = { from: 'USDTTRC20', to: 'SBERRUB' };
const NAME = 'USDTTRC20 → SBERRUB';

test('a manager runs the rates, and the calculator follows', async ({ launch, office }) => {
  const app = await launch({ office });
  const { page } = app;
  await app.resize(1024, 768);
  const dialog = page.getByRole('dialog');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const tab = (name: string) => page.getByRole('radio', { name, exact: true }).click();
  const open = (name: string) => page.getByRole('link', { name }).click();
  const stored = (params = pair) => office.call('office.direction', { params }, 'manager');

  await test.step('the home page charts the picked pair', async () => {
    await page.getByRole('region', { name: 'Резервы' }).evaluate((card) => card.scrollIntoView());
    await expect(page.getByRole('figure', { name: 'История курса' })).toContainText('91,1125 RUB');
    await tab('Месяц');
    await app.screenshot('history');
  });

  await test.step('a rate is typed into the table, and a guard asks about a bold one', async () => {
    await app.signIn('manager');
    await app.goto('/office/directions');
    const out = page.getByLabel(`Получает, ${NAME}`);
    await out.fill('92');
    await out.press('Enter');
    await expect(button(`Все настройки ${NAME}`)).toBeVisible();
    expect((await stored()).rate.out).toBe('92');

    await out.fill('98,5');
    await app.screenshot('directions');
    await out.press('Enter');
    await expect(dialog).toContainText('Обмен по кругу');
    await app.screenshot('guard');
    await button('Изменить и обратное').click();
    await expect(dialog).toBeHidden();
    expect((await stored({ from: pair.to, to: pair.from })).rate).toEqual({ in: '98.5', out: '1' });
  });

  await test.step('a feed takes the direction over, jumps, and waits for a word', async () => {
    const feed = await new FeedServer().start();
    try {
      feed.serve(binanceAnswer({ USDTRUB: '98' }));
      await open('Источники курсов');
      await button('Добавить источник').click();
      await dialog.getByLabel('Вид').selectOption('binance');
      await dialog.getByLabel('Имя').fill('spot');
      await dialog.getByLabel('Адрес').fill(feed.url);
      await dialog.getByRole('button', { name: 'Сохранить' }).click();
      await expect(page.getByRole('region', { name: 'spot' })).toContainText('Работает');
      await app.screenshot('feeds');

      await open('Направления');
      await button(`Все настройки ${NAME}`).click();
      await tab('Из источника');
      await dialog.getByLabel('Источник', { exact: true }).selectOption('spot');
      await app.screenshot('direction');
      await dialog.getByRole('button', { name: 'Сохранить' }).click();
      await expect(page.getByLabel(`Получает, ${NAME}`)).toHaveValue('98');

      feed.serve(binanceAnswer({ USDTRUB: '80' }));
      await office.call('office.refreshFeed', { params: { id: 'spot' } }, 'manager');
    } finally {
      feed.stop();
    }
    await page.getByRole('link', { name: 'Показать' }).click();
    await expect(page.getByRole('row')).toHaveCount(2);
    await app.screenshot('paused');
    await expectAccessible(page);
    await button(`Все настройки ${NAME}`).click();
    await dialog.getByLabel('Принять курс источника').check();
    await app.screenshot('held');
    await dialog.getByRole('button', { name: 'Сохранить' }).click();
    await expect(page.getByText('Ничего не найдено')).toBeVisible();
    expect(await stored()).toMatchObject({ pause: null, rate: { out: '80' } });
  });

  await test.step('a sheet is refused, mended, previewed and applied', async () => {
    const choose = (rows: string) =>
      page.locator('input[type=file]').setInputFiles({
        name: 'курсы.csv',
        mimeType: 'text/csv',
        buffer: Buffer.from(`Из;В;Курс;Маржа\r\n${rows}`),
      });
    await open('Таблица курсов');
    // Only the built service shows that the spreadsheet libraries survive bundling.
    const token = await office.call('token.obtain', { body: credentialsOf('manager') });
    const headers = { authorization: `Bearer ${token.access}` };
    const book = await (await fetch(`${office.url}/api/v1/office/rate-sheet/`, { headers })).arrayBuffer();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'rates.xlsx', mimeType: '', buffer: Buffer.from(book) });
    await expect(page.getByText('Без изменений: 80')).toBeVisible();
    await choose('BTC;SBERRUB;шесть;2');
    await expect(page.getByRole('alert')).toContainText('Строка 2, столбец «Курс»');
    await choose('BTC;SBERRUB;6 000 000;2,5\r\nETH;SBERRUB;29600;');
    await expect(button('Применить')).toBeDisabled();
    await page.getByLabel('Подтверждаю курсы').check();
    await app.screenshot('sheet');
    await button('Применить').click();
    await expect(page.getByText('Таблица применена')).toBeVisible();
    expect((await stored({ from: 'BTC', to: 'SBERRUB' })).margin).toBe('2.5');
  });

  await test.step('an export code reaches the file', async () => {
    await open('Мониторинги');
    await page.getByLabel('Биткоин').fill('xbt');
    await app.screenshot('export');
    await button('Сохранить').click();
    const exported = async () => (await fetch(`${office.url}/api/v1/export/rates.xml`)).text();
    await expect.poll(exported).toContain('<from>XBT</from>');
  });

  await test.step('outside opening hours the calculator says when claims resume', async () => {
    await open('Часы работы');
    await page.getByRole('switch').uncheck();
    const inThreeDays = new Date(Date.now() + 3 * 86_400_000).toLocaleDateString('ru', { weekday: 'long' });
    for (const day of await page.getByRole('checkbox').all()) await day.uncheck();
    await page.getByRole('checkbox', { name: inThreeDays }).check();
    await app.screenshot('hours');
    await button('Сохранить').click();
    await expect(page.getByText('Приём заявок возобновится')).toBeVisible();
    await app.goto('/');
    await expect(page.locator('button[type=submit]').first()).toBeDisabled();
    await app.screenshot('closed');
  });
  expect(app.pageErrors).toEqual([]);
});
