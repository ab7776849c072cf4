import { binanceAnswer, FeedServer } from '../service/support/feed-server';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

const pair = { from: 'USDTTRC20', to: 'SBERRUB' };

test('a market price is typed, takes a feed, and carries its directions along', async ({
  launch,
  office,
}) => {
  const app = await launch({ office });
  const { page } = app;
  await app.resize(1280, 800);
  const dialog = page.getByRole('dialog');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const stored = () => office.call('office.direction', { params: pair }, 'manager');
  await app.signIn('manager');

  await test.step('a slip is asked about, and a sound price is saved', async () => {
    await app.goto('/office/market');
    const price = page.getByLabel('Цена USDT', { exact: true });
    await price.fill('930');
    await price.press('Enter');
    await expect(page.getByLabel('Это не ошибка')).toBeAttached();
    await app.screenshot('market-jump');
    await price.fill('93');
    await price.press('Enter');
    await expect(button('Сохранить')).toBeHidden();
    await expectAccessible(page);
  });

  await test.step('a feed with a premium takes over, jumps, and is accepted', async () => {
    const feed = await new FeedServer().start();
    const publish = (price: string) => {
      feed.serve(binanceAnswer({ USDTRUB: price }));
      return office.call('office.refreshFeed', { params: { id: 'spot' } }, 'manager');
    };
    try {
      await office.call(
        'office.setFeed',
        { params: { id: 'spot' }, body: { kind: 'binance', url: feed.url } },
        'manager',
      );
      await publish('92');
      await button('Источник цены USDT').click();
      await dialog.getByLabel('Источник', { exact: true }).selectOption('spot');
      await dialog.getByLabel('Надбавка').fill('+2,5');
      await app.screenshot('market-source');
      await button('Сохранить').click();
      await expect(page.getByRole('row', { name: 'USDT' })).toContainText('94,3');
      await publish('120');
    } finally {
      feed.stop();
    }
    await expect(page.getByRole('row', { name: 'USDT' })).toContainText('Скачок курса');
    await app.screenshot('market-paused');
    await page.getByRole('link', { name: 'Направления' }).click();
    await button('Разобраться').click();
    await dialog.getByText('Принять цену источника').click();
    await dialog.getByRole('button', { name: 'Сохранить' }).click();
    await expect(button('Разобраться')).toBeHidden();
  });

  await test.step('a rate set by hand is moved over after a preview', async () => {
    const body = { ...(await stored()), rate: { in: '1', out: '120.54' }, margin: '0' };
    await office.call('office.setDirection', { params: pair, body }, 'manager');
    await button('Перевести на рыночные цены').click();
    await expect(dialog).toContainText('маржа 2');
    await app.screenshot('market-move');
    await button('Перевести (1)').click();
    await expect(dialog).toBeHidden();
    expect(await stored()).toMatchObject({ followsMarket: true, margin: '2' });
    await app.screenshot('market-directions');
  });

  await test.step('the calculator works out its new rate from the price alone', async () => {
    await page.getByRole('link', { name: 'Obmen' }).first().click();
    await expect(page.getByText('120,54').first()).toBeVisible();
    await office.call(
      'office.setMarketPrices',
      { body: { prices: [{ asset: 'USDT', source: null, price: '125' }] } },
      'manager',
    );
    await expect(page.getByText('1 USDT = 122,5').first()).toBeVisible();
  });
  expect(app.pageErrors).toEqual([]);
});
