import { closeDialog, press, typeFields } from './support/desk';
import { expect, test } from './support/fixtures';

test('a till is brought to its usual level, and a shipment arrives short', async ({ launch, office }) => {
  const levels = [
    { currency: 'CASHUSD', amount: '21000' },
    { currency: 'CASHEUR', amount: '14000' },
  ];
  await office.call('office.setUsualLevel', { params: { id: 1 }, body: { levels } }, 'manager');
  await office.call('desk.openShift', { body: { tillId: 1, counts: [] } }, 'cashier');
  const branch = { name: 'Вокзал', address: 'Привокзальная, 1', timeZone: 'Europe/Moscow', hours: '' };
  const { id } = await office.call('office.addBranch', { body: branch }, 'manager');
  const app = await launch({ office });
  const { page } = app;
  const dialog = page.getByRole('dialog');
  await app.signIn('cashier');
  await app.goto('/desk/deal');

  await page.getByRole('button', { name: 'Ордер', exact: true }).click();
  await dialog.getByLabel('Операция').selectOption('level');
  await expect(dialog.getByLabel('EUR')).toHaveValue(/^1\s000$/);
  await press(page, 'Tab');
  await typeFields(page, 'Старший кассир');
  await closeDialog(page);
  await expect(page.getByRole('row', { name: /Подкрепление и инкассация/ })).toBeVisible();
  expect((await office.call('desk.ownShift', {}, 'cashier')).cash.slice(1)).toMatchObject([
    { amount: '21000.00' },
    { amount: '14000.00' },
  ]);

  const dollars = { currency: 'CASHUSD', amount: '5000' };
  const float = { amount: dollars.amount, reason: 'Float', branchId: id };
  await office.call('office.adjustReserve', { params: { currency: 'CASHUSD' }, body: float }, 'manager');
  const body = { toBranchId: 1, cash: [dollars], party: 'Курьер' };
  await office.call('office.shipCash', { params: { id }, body }, 'manager');
  await expect(page.getByText(/Вам передают/)).toBeVisible();
  await press(page, 'Alt+KeyY');
  await expect(dialog.getByLabel('USD')).toBeFocused();
  await press(page, 'ControlOrMeta+KeyA');
  await typeFields(page, '4900', 'Нет одной купюры');
  await closeDialog(page);
  expect(await office.call('desk.transits', {}, 'manager')).toMatchObject([
    { cash: [{ missing: '100.00' }] },
  ]);
});
