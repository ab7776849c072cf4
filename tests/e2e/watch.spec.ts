import { addressesOf } from '#shared/requisites/derive';
import { EsploraStandIn } from '../service/payments/chains/esplora';
import { Refused } from '../service/payments/chains/stand-in';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

const ZPUB =
  'zpub6rFR7y4Q2AijBEqTUquhVz398htDFrtymD9xYYfG1m4wAcvPhXNfE3EfH1r1ADqtfSdVCToUG868RvUUkgDKf31mGDtKsAYz2oz2AGutZYs';

const bitcoin = new EsploraStandIn();
test.beforeAll(() => bitcoin.start());
test.afterAll(() => bitcoin.stop());

test("a manager has a wallet's key watched, and is told when its provider fails", async ({
  office,
  launch,
}) => {
  const body = { account: ZPUB, holder: '' };
  const { id } = await office.call('office.addDepositAccount', { params: { code: 'BTC' }, body }, 'manager');
  const app = await launch({ office });
  const { page } = app;
  await app.signIn('manager');
  await app.goto(`/office/money-accounts/${id}`);
  const card = page.getByRole('region', { name: 'Наблюдение за сетью' });
  await expect(card).toContainText(addressesOf(ZPUB)(0));
  await app.screenshot('watch-off');

  await card.getByRole('button', { name: 'Наблюдать' }).click();
  await page.getByLabel('Адрес Esplora').fill(bitcoin.url);
  await app.screenshot('watch-dialog');
  await page.keyboard.press('Enter');
  await expect(card).toContainText('Bitcoin, через');
  bitcoin.pay(addressesOf(ZPUB)(0), 1_250_000);
  bitcoin.mine(2);
  await card.getByRole('button', { name: 'Проверить сейчас' }).click();
  await expect(card).toContainText('0,0125');
  await expectAccessible(page);
  await app.screenshot('watch-on');

  bitcoin.interfere = () => new Refused(503);
  await card.getByRole('button', { name: 'Проверить сейчас' }).click();
  await expect(card.getByRole('alert')).toContainText('503');
  await app.screenshot('watch-failing');
  await app.goto('/office/health');
  await expect(page.getByText(/zpub.*503/)).toBeVisible();
  await app.screenshot('watch-health');
});
