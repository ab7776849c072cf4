import path from 'node:path';
import { expect, test } from '../e2e/support/fixtures';
import { Office } from '../e2e/support/office';
import { addCashCurrencies, MORNING } from '../e2e/support/price-list';
import { Phone } from './phone';

const wanted = new RegExp(process.env.OBMEN_SCREENS ?? '');
const LOOK = { language: 'en', theme: 'light' } as const;

// `OBMEN_SHOTS=docs npm run screenshots -- readme` replaces them.
test("the README's pictures are of the full demo", async ({ folder, launch }) => {
  test.skip(!wanted.test('readme'), 'No screen matches');
  const office = Object.assign(new Office(path.join(folder, 'office')), { demo: 'full', flags: ['--site'] });
  const phone = new Phone(path.join(folder, 'phone'), { office });
  await office.start();
  try {
    await addCashCurrencies(office);
    const rows = MORNING.filter(({ market }) => Number(market) > 1).map(({ asset, buy, sell }) => ({
      asset,
      buy: buy.replace(',', '.'),
      sell: sell.replace(',', '.'),
    }));
    await office.call('office.savePriceList', { body: { rows } }, 'manager');
    await office.call('desk.openShift', { body: { tillId: 1, counts: [] } }, 'manager');
    const app = await launch({ office });
    await app.prefer(LOOK);
    await app.signIn('manager');
    await app.resize(1280, 800);

    await app.goto('/desk/deal');
    await app.page.getByLabel('Customer gives').fill('1250');
    await expect(app.page.getByRole('group', { name: /^Take/ })).toContainText('1,250');
    await app.screenshot('desk');

    await app.goto('/office/price-list');
    await expect(app.page.getByRole('row', { name: /USD/ }).first()).toBeVisible();
    await app.screenshot('price-list');

    await phone.start();
    await phone.prefer(LOOK);
    await phone.goto('/?from=USDTTRC20&to=SBERRUB&give=1000');
    await expect(phone.page.getByRole('textbox').nth(1)).toHaveValue(/\d/);
    await phone.screenshot('site');
  } finally {
    await Promise.all([phone.stop(), office.stop()]);
  }
});
