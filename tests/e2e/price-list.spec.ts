import { cbrAnswer, FeedServer } from '../service/support/feed-server';
import { expectAccessible } from './support/accessibility';
import { confirm, expectSums, press } from './support/desk';
import { expect, test } from './support/fixtures';
import { keysOf } from './support/keys';
import { addCashCurrencies, MORNING } from './support/price-list';

test("the morning's prices are typed and saved once, and every screen deals at their digits @long", async ({
  launch,
  office,
}) => {
  await addCashCurrencies(office);
  const app = await launch({ office });
  const { page } = app;
  const keys = keysOf(page);
  const dialog = page.getByRole('dialog');
  const cell = (name: string) => page.getByRole('textbox', { name, exact: true });
  const button = (name: string) => page.getByRole('button', { name });
  const stored = async (asset: string, branchId?: string) => {
    const { rows } = await office.call(
      'office.priceList',
      { query: branchId ? { branchId } : {} },
      'manager',
    );
    return rows.find((row) => row.asset === asset);
  };
  const save = async () => {
    await press(page, 'Control+Enter');
    await expect(button('Сохранить')).toBeDisabled();
  };
  await app.resize(1024, 768);
  await app.signIn('manager');
  await app.goto('/office/price-list');

  await test.step('26 numbers take one key each besides their digits', async () => {
    await expect(cell('Покупка, USD')).toBeFocused();
    await page.keyboard.type(
      [...MORNING.map(({ buy }) => buy), ...MORNING.map(({ sell }) => sell)].join('\n'),
    );
    await expectAccessible(page);
    await save();
    expect(await stored('KZT')).toMatchObject({ per: '100', buy: '17.44', sell: '18.10' });
  });

  await test.step('a pasted block outlasts a reload, and a slip in it is asked about', async () => {
    await app.electron.evaluate(({ clipboard }) =>
      clipboard.writeText('Валюта\tПокупка\tПродажа\r\nGBP\t11,60\t120,50\r\n'),
    );
    await keys.press(cell('Покупка, USD'), 'ControlOrMeta+KeyV');
    await expect(cell('Продажа, GBP')).toHaveValue('120,50');
    await page.reload();
    await expect(cell('Покупка, GBP')).toHaveValue('11,60');
    await press(page, 'Control+Enter');
    await expect(dialog).toContainText('GBP: 115,50 / 119,50 → 11,60 / 120,50');
    await press(page, 'Enter');
    await expect(dialog).toBeHidden();
    await keys.fill(cell('Покупка, GBP'), '116');
  });

  await test.step("a colleague's change is shown, and not saved over unasked", async () => {
    await office.call(
      'office.savePriceList',
      { body: { rows: [{ asset: 'GBP', buy: '115', sell: '119' }] } },
      'manager',
    );
    await expect(page.getByText('Коллега сохранил: 115,00 / 119,00')).toBeVisible();
    await keys.press(button('Оставить мои'));
    await keys.reach(cell('Покупка, GBP'));
    await save();
    expect(await stored('GBP')).toMatchObject({ buy: '116.00', sell: '120.50' });
  });

  await test.step('a row follows its feed, and Enter passes it by', async () => {
    const feed = await new FeedServer().start();
    try {
      feed.serve(cbrAnswer(new Date().toISOString(), { EUR: '100,4567' }));
      const params = { id: 'bank' };
      await office.call('office.setFeed', { params, body: { kind: 'cbr', url: feed.url } }, 'manager');
      await office.call('office.refreshFeed', { params }, 'manager');
      await office.call(
        'office.setMarketPrices',
        { body: { prices: [{ asset: 'EUR', source: { feed: 'bank' } }] } },
        'manager',
      );
    } finally {
      feed.stop();
    }
    await expect(page.getByRole('row', { name: /EUR/ })).toContainText('100,46');
    await keys.press(cell('Покупка, EUR'), 'F2');
    await keys.press(page.getByRole('radio', { name: 'По источнику' }));
    await keys.fill(cell('Покупка ниже на'), '1');
    await keys.fill(cell('Продажа выше на'), '1');
    await app.screenshot('price-list-feed-dialog');
    await press(page, 'Enter');
    await expect(cell('Покупка, EUR')).toBeFocused();
    await press(page, 'ArrowUp', 'Enter');
    await expect(cell('Покупка, GBP')).toBeFocused();
    await app.screenshot('price-list-feed');
    await save();
    expect(await stored('EUR')).toMatchObject({ buy: '99.45', sell: '101.47', follow: { unit: 'percent' } });
  });

  await test.step('a row gets a tier, and a branch keeps a distance from it', async () => {
    await keys.press(cell('Покупка, USD'), 'F2');
    await keys.press(button('Добавить ступень'));
    await page.keyboard.type('1000');
    await keys.fill(cell('Покупка, ступень 1'), '91,9');
    await keys.fill(cell('Продажа, ступень 1'), '93,1');
    await press(page, 'Enter');
    await expect(cell('Покупка, USD')).toBeFocused();
    await save();

    await app.goto('/office/price-list?branch=1');
    await keys.press(cell('Покупка, USD'), 'F2');
    await keys.press(page.getByRole('radio', { name: 'С поправкой' }));
    await keys.fill(cell('Поправка к покупке'), '-0,2');
    await press(page, 'Enter');
    await expect(cell('Покупка, USD')).toBeFocused();
    await save();
    expect(await stored('USD', '1')).toMatchObject({ buy: '91.30', tiers: [{ buy: '91.70' }] });
  });

  await test.step("the calculator, the desk, the receipt and the board have the branch's price", async () => {
    await app.goto('/?from=CASHUSD&to=CASHRUB&give=800');
    await expect(page.getByText(/Ещё 200\s\$.*1\sUSD = 91,70\sRUB/)).toBeVisible();
    await office.call('desk.openShift', { body: { tillId: 1, counts: [] } }, 'manager');
    await app.goto('/desk/deal');
    await expect(page.getByText(/Курс: 1\sUSD = 91,30\sRUB/)).toBeVisible();
    await page.keyboard.type('1000');
    await expectSums(page, 1000, 91_700);
    await confirm(page, 1);
    await press(page, 'F10');
    await expect(dialog).toContainText(/1\sUSD = 91,70\sRUB/);
    await press(page, 'Escape');
    const [board] = await Promise.all([
      app.electron.waitForEvent('window'),
      app.front('/front-api/board/toggle', undefined),
    ]);
    await expect(board.getByRole('row', { name: /USD/ })).toContainText('91,30');
    await expect(board.getByRole('row', { name: /KZT/ })).toContainText('17,44');
  });
  expect(app.pageErrors).toEqual([]);
});
