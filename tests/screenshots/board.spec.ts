import path from 'node:path';
import { expect, test } from '../e2e/support/fixtures';
import { addCashCurrencies, MORNING } from '../e2e/support/price-list';

const wanted = new RegExp(process.env.OBMEN_SCREENS ?? '');
const MORE = 'CAD AUD SEK NOK DKK PLN CZK HUF ILS INR KRW SGD HKD KGS BYN AZN XOF'.split(' ');
const UNITS: Record<string, string> = { KZT: '100', AMD: '100', UZS: '10000' };
const SCREENS = [
  [1920, 1080],
  [1080, 1920],
  [3840, 2160],
] as const;

test('the board keeps 3, 13 and 30 currencies readable and on the screen', async ({ launch, office }) => {
  test.skip(!wanted.test('board-sizes'), 'No screen matches');
  test.slow();
  await addCashCurrencies(office);
  for (const asset of MORE) {
    const name = new Intl.DisplayNames('ru', { type: 'currency' }).of(asset)!;
    const body = {
      code: `CASH${asset}`,
      asset,
      name,
      nameEn: asset,
      kind: 'cash' as const,
      scale: 2,
      step: '1',
      bookRate: '50',
    };
    await office.call('office.addCurrency', { body }, 'manager');
  }
  const prices = [...MORNING, ...MORE.map((asset) => ({ asset, buy: '49,5', sell: '50,5' }))].map(
    ({ asset, buy, sell }) => ({
      asset,
      per: UNITS[asset],
      buy: buy.replace(',', '.'),
      sell: sell.replace(',', '.'),
    }),
  );
  const app = await launch({ office });
  const { page } = app;

  for (const rows of [[prices[0]!, prices[1]!, prices[12]!], prices.slice(0, 13), prices]) {
    await office.call('office.savePriceList', { body: { rows } }, 'manager');
    await app.goto('/board');
    for (const [width, height] of SCREENS) {
      await app.resize(width, height);
      const unit = page.getByText(/× 10\s000/);
      await expect(unit).toBeInViewport({ ratio: 1, timeout: 30_000 });
      await expect
        .poll(async () => (await unit.boundingBox())!.height)
        .toBeGreaterThan(Math.min(width, height) / 33);
      await expect(page.locator('footer')).toBeInViewport({ ratio: 1 });
      const overflowing = () =>
        page
          .locator('tr, th, td')
          .evaluateAll((cells) =>
            cells.filter((cell) => cell.scrollWidth > cell.clientWidth + 1).map((cell) => cell.textContent),
          );
      await expect.poll(overflowing).toEqual([]);
      const name = `board-sizes-${rows.length}-${width}x${height}.png`;
      await page.screenshot({ path: path.join(process.env.OBMEN_SHOTS ?? test.info().outputDir, name) });
    }
  }
});
