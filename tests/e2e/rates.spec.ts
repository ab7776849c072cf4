import { binanceAnswer, FeedServer } from '../service/support/feed-server';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { keysOf } from './support/keys';
import { credentialsOf } from './support/office';

const pair = { from: 'USDTTRC20', to: 'SBERRUB' };
const NAME = 'USDTTRC20 → SBERRUB';

test('a manager runs the rates by keyboard alone, and the calculator follows @long', async ({
  launch,
  office,
}) => {
  const app = await launch({ office });
  const { page } = app;
  await app.resize(1024, 768);
  const dialog = page.getByRole('dialog');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const keys = keysOf(page);
  const tab = (name: string) => keys.press(page.getByRole('radio', { name, exact: true }));
  const open = (entry: string, tab: string) =>
    keys.follow(page.getByRole('navigation', { name: 'Управление' }), entry, tab);
  const stored = (params = pair) => office.call('office.direction', { params }, 'manager');

  await test.step('the home page charts the picked pair', async () => {
    await page.getByRole('region', { name: 'Резервы' }).evaluate((card) => card.scrollIntoView());
    await expect(page.getByRole('figure', { name: 'История курса' })).toContainText('91,1125 RUB');
    await page.getByRole('radio', { name: 'Месяц' }).click();
  });

  await test.step('a rate is typed into the table, and a guard asks about a bold one', async () => {
    await app.signIn('manager');
    await app.goto('/office/directions');
    for (const name of [NAME, 'SBERRUB → USDTTRC20']) {
      await keys.press(button(`Все настройки ${name}`));
      await tab('Вручную');
      await keys.press(dialog.getByRole('button', { name: 'Сохранить' }));
      await expect(dialog).toBeHidden();
    }
    const out = page.getByLabel(`Получает, ${NAME}`);
    await keys.fill(out, '92');
    await keys.press(out);
    await expect(button(`Все настройки ${NAME}`)).toBeVisible();
    expect((await stored()).rate.out).toBe('92');

    await keys.fill(out, '98,5');
    await keys.press(out);
    await expect(dialog).toContainText('Обмен по кругу');
    await keys.press(button('Изменить и обратное'));
    await expect(dialog).toBeHidden();
    expect((await stored({ from: pair.to, to: pair.from })).rate).toEqual({ in: '98.5', out: '1' });
  });

  await test.step("an open form shows a colleague's change instead of undoing it", async () => {
    await keys.press(button(`Все настройки ${NAME}`));
    await keys.fill(dialog.getByLabel('Минимум'), '25');
    await office.call(
      'office.setDirection',
      { params: pair, body: { ...(await stored()), margin: '2' } },
      'manager',
    );
    await keys.press(dialog.getByRole('button', { name: 'Сохранить' }));
    await expect(dialog).toContainText('эти данные изменились');
    await expect(dialog.getByLabel('Маржа')).toHaveValue('2');
    await expect(dialog.getByLabel('Маржа')).toHaveAccessibleDescription('Новое значение');
    await keys.press(dialog.getByRole('button', { name: 'Сохранить' }));
    await expect(dialog).toBeHidden();
    expect(await stored()).toMatchObject({ margin: '2', min: '25.000000' });
  });

  await test.step('a feed takes the direction over, jumps, and waits for a word', async () => {
    const feed = await new FeedServer().start();
    try {
      feed.serve(binanceAnswer({ USDTRUB: '98' }));
      await open('Курсы', 'Источники курсов');
      await keys.press(button('Добавить источник'));
      await keys.choose(dialog.getByLabel('Вид'), 'binance');
      await keys.fill(dialog.getByLabel('Имя'), 'spot');
      await keys.fill(dialog.getByLabel('Адрес'), feed.url);
      await keys.press(dialog.getByRole('button', { name: 'Сохранить' }));
      await expect(page.getByRole('region', { name: 'spot' })).toContainText('Работает');

      await open('Курсы', 'Направления');
      await keys.press(button(`Все настройки ${NAME}`));
      await tab('Из источника');
      await keys.choose(dialog.getByLabel('Источник', { exact: true }), 'spot');
      await keys.press(dialog.getByRole('button', { name: 'Сохранить' }));
      await expect(page.getByLabel(`Получает, ${NAME}`)).toHaveValue('98');

      feed.serve(binanceAnswer({ USDTRUB: '80' }));
      await office.call('office.refreshFeed', { params: { id: 'spot' } }, 'manager');
    } finally {
      feed.stop();
    }
    await keys.press(page.getByRole('link', { name: 'Показать' }));
    await expect(page.getByRole('row')).toHaveCount(2);
    await expectAccessible(page);
    await keys.press(button(`Все настройки ${NAME}`));
    await keys.toggle(dialog.getByLabel('Принять курс источника'));
    await keys.press(dialog.getByRole('button', { name: 'Сохранить' }));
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
    await open('Курсы', 'Таблица курсов');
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
    await keys.toggle(page.getByLabel('Подтверждаю строки'));
    await keys.press(button('Применить'));
    await expect(page.getByText('Таблица применена')).toBeVisible();
    expect((await stored({ from: 'BTC', to: 'SBERRUB' })).margin).toBe('2.5');
  });

  await test.step('an export code reaches the file', async () => {
    await open('Сайт', 'Мониторинги');
    await keys.fill(page.getByLabel('Биткоин'), 'xbt');
    await keys.press(button('Сохранить'));
    const exported = async () => (await fetch(`${office.url}/api/v1/export/rates.xml`)).text();
    await expect.poll(exported).toContain('<from>XBT</from>');
  });

  await test.step('outside opening hours the calculator says when claims resume', async () => {
    await open('Обменник', 'Часы работы');
    await keys.toggle(page.getByRole('switch'));
    const inThreeDays = new Date(Date.now() + 3 * 86_400_000).toLocaleDateString('ru', { weekday: 'long' });
    for (const day of await page.getByRole('checkbox').all()) await keys.toggle(day);
    await keys.toggle(page.getByRole('checkbox', { name: inThreeDays }));
    await keys.press(button('Сохранить'));
    await expect(page.getByText('Приём заявок возобновится')).toBeVisible();
    await app.goto('/');
    await expect(page.locator('button[type=submit]').first()).toBeDisabled();
  });
  expect(app.pageErrors).toEqual([]);
});

test('a long import shows its progress, and can be cancelled @long', async ({ launch, office }) => {
  const app = await launch({ office });
  const { page } = app;
  await app.signIn('manager');
  await app.goto('/office/rate-sheet');
  const buffer = Buffer.from(`From,To\n${`${','.repeat(99)}\n`.repeat(99_000)}BTC,ETH`);
  await page.locator('input[type=file]').setInputFiles({ name: 'rates.csv', mimeType: 'text/csv', buffer });
  const progress = page.getByRole('progressbar', { name: 'Читаем таблицу…' });
  await expect(progress).toHaveAttribute('value', /^0\.\d+/);
  await page.getByRole('button', { name: 'Отмена' }).click();
  await expect(progress).toBeHidden();
  await expect(page.getByText('rates.csv')).toBeHidden();
});
