import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { png } from '../service/support/documents';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { open } from './support/screens';

test('a lowered sum is paid round, the receipt tells whose it is, and the payout goes into a file', async ({
  launch,
  office,
  folder,
}) => {
  const [card] = await office.call('desk.accounts', { params: { code: 'SBERRUB' } }, 'manager');
  const params = { id: card!.id };
  await office.call('office.changeDepositAccount', { params, body: { uniqueSums: true } }, 'manager');
  await office.call('office.changeSettings', { body: { askPayerFor: ['SBERRUB'] } }, 'manager');
  async function place(from: string, to: string, sum: string, account: string) {
    const { give, get } = await office.call('calculator.quote', { body: { from, to, give: sum } });
    const body = { from, to, give, get, payout: { account }, email: 'a@example.com' };
    return office.call('claims.place', { body });
  }
  const wallet = 'TYPG8VeuoVAh2hP7Vfw6ww7vK98nvXXXUG';
  await place('SBERRUB', 'USDTTRC20', '20000', wallet);
  const due = await place('USDTTRC20', 'SBERRUB', '300', '4111111111111111');
  const received = { amount: due.give, reference: 'IN-1' };
  await office.call('desk.receive', { params: { uuid: due.uuid }, body: received }, 'cashier');

  const app = await launch({ office });
  const { page } = app;
  await app.goto('/claim?from=SBERRUB&to=USDTTRC20&give=20000');
  await page.getByLabel('Кто платит').fill('Иван Петров');
  await page.getByLabel('Адрес в сети').fill(wallet);
  await page.getByLabel('Последние 4').fill('1234');
  await page.getByLabel('Эл. почта').fill('b@example.com');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/Переведите ровно 19\s999,99/)).toBeVisible();
  await page.getByRole('button', { name: 'Я оплатил' }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'чек.png', mimeType: 'image/png', buffer: png });
  await expect(page.getByText('Передано кассиру')).toBeVisible();
  await expect(page.getByText('Переведите ровно')).toHaveCount(0);
  await expectAccessible(page);

  const line = { accountId: card!.id, externalId: 'G-1', amount: '20000', at: new Date().toISOString() };
  await office.call('payments.add', { body: { ...line, direction: 'in' } }, 'cashier');
  await app.signIn('cashier');
  await open(page, '/desk/payments');
  await expect(page.getByText('та же сумма до уменьшения')).toBeVisible();
  await expect(page.getByText('Иван Петров · •• 1234')).toBeVisible();
  await app.screenshot('round-sum');
  await page.getByRole('button', { name: 'Открыть чек' }).click();
  await expect(page.getByRole('dialog').locator('canvas')).toBeVisible();
  await page.keyboard.press('Escape');

  const file = path.join(folder, 'orders.xlsx');
  await app.electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, file);
  await open(page, '/desk/payment-orders');
  await expect(page.getByText('Выплат: 1, на сумму')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Взять и сохранить' }).click();
  await expect(page.getByText('Уже в файле от')).toBeVisible();
  await expect.poll(() => readFile(file, 'latin1').catch(() => '')).toMatch(/^PK/);
  expect(app.pageErrors).toEqual([]);
});
