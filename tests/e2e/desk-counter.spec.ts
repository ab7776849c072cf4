import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expectAccessible } from './support/accessibility';
import { closeDialog, press, scan, typeFields } from './support/desk';
import { expect, test } from './support/fixtures';
import { credentialsOf } from './support/office';
import { addCashCurrencies, MORNING } from './support/price-list';

const UNITS: Record<string, string> = { KZT: '100', AMD: '100', UZS: '10000' };
const WINDOWS = [
  [3840, 2160],
  [1920, 1080],
  [1024, 768],
] as const;

test('the counter fits 13 currencies in any window, nets several on one receipt, and gives a booking change', async ({
  launch,
  office,
}) => {
  await addCashCurrencies(office);
  const rows = MORNING.map(({ asset, buy, sell }) => ({
    asset,
    per: UNITS[asset],
    buy: buy.replace(',', '.'),
    sell: sell.replace(',', '.'),
  }));
  await office.call('office.savePriceList', { body: { rows } }, 'manager');
  for (const name of ['Вокзал', 'Аэропорт'])
    await office.call(
      'office.addBranch',
      { body: { name, address: name, timeZone: 'Europe/Moscow', hours: '' } },
      'manager',
    );
  await office.call('desk.openShift', { body: { tillId: 1, counts: [] } }, 'cashier');
  const app = await launch({ office });
  const { page } = app;
  await app.signIn('cashier');
  await app.front('/front-api/printing/configure', { output: 'folder', deviceName: '', paperMm: 80 });
  await app.goto('/desk/deal');
  await expect(page.getByLabel('Клиент отдаёт')).toBeFocused();

  await test.step('three currencies, one net sum', async () => {
    await page.keyboard.type('200');
    await press(page, 'NumpadAdd', 'KeyG');
    await page.keyboard.type('100');
    await press(page, 'NumpadAdd', 'Shift+KeyE', 'Tab');
    await page.keyboard.type('500');
    await press(page, 'Enter');
    await page.keyboard.type('21000');
    await expect(page.getByRole('group', { name: 'Возьмите' })).toContainText(/20\s850.*Сдача.*150/);
    for (const [width, height] of WINDOWS) {
      await app.resize(width, height);
      await app.screenshot(`joint-deal-${width}`);
      for (const name of [/Продажа UZS/, /Табло/, /Провести/])
        await expect(page.getByRole('button', { name })).toBeInViewport({ ratio: 0.99 });
      await expect(page.getByRole('listitem').filter({ hasText: 'Покупка USD' })).toBeInViewport();
    }
    await expectAccessible(page);
    await press(page, 'Enter');
    await expect(page.getByText('Проведено: Чек № 1–3')).toBeVisible();
  });

  await test.step('a scanned booking is served with change, and reversed', async () => {
    const order = { from: 'CASHRUB', to: 'CASHUSD', give: '99938', get: '1070', branchId: 1 };
    const { number, pickupCode } = await office.call('claims.place', {
      body: { ...order, email: 'visitor@example.com' },
    });
    await scan(page, `${number}-${pickupCode}`);
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByRole('group', { name: 'Выдайте' })).toContainText(/1\s070/);
    await page.keyboard.type('100000');
    await expect(dialog).toContainText(/Сдача с 100\s000\s₽: 62\s₽/);
    await app.screenshot('booking');
    await press(page, 'Enter');
    await expect(dialog).toContainText('Проведено: Чек № 4–5');
    await closeDialog(page);
    await expect(page.getByRole('button', { name: 'Чек № 5' })).toBeVisible();

    await press(page, 'F8');
    await expect(dialog).toContainText(/Заберите у клиента 1\s070.*верните ему 99\s938/);
    const manager = credentialsOf('manager');
    await typeFields(page, 'Передумал', manager.email, manager.password);
    await closeDialog(page);
  });

  await expect
    .poll(() => readdirSync(path.join(app.data, 'printouts')).toSorted())
    .toEqual(['receipt-1-1.pdf', 'receipt-1-4.pdf', 'receipt-1-6.pdf']);
  expect(app.pageErrors).toEqual([]);
});
