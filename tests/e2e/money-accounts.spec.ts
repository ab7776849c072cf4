import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

test('a manager shares a reserve out among four cards, and a payout suggests the one that covers it @long', async ({
  launch,
  office,
}) => {
  const [code, reason] = ['SBERRUB', 'Opening'];
  const [demo] = await office.call('desk.accounts', { params: { code } }, 'manager');
  await office.call(
    'office.changeDepositAccount',
    { params: { id: demo!.id }, body: { frozen: true } },
    'manager',
  );
  for (const [account, holder] of [
    ['4111111111111111', 'Card A'],
    ['5555555555554444', 'Card B'],
    ['4012888888881881', 'Card C'],
  ] as const)
    await office.call('office.addDepositAccount', { params: { code }, body: { account, holder } }, 'manager');
  await office.call(
    'office.adjustReserve',
    { params: { currency: code }, body: { amount: '500000', reason } },
    'manager',
  );
  const pair = { from: 'USDTTRC20', to: code };
  const { give, get } = await office.call('calculator.quote', { body: { ...pair, give: '1000' } });
  const { uuid } = await office.call('claims.place', {
    body: { ...pair, give, get, payout: { account: '2200000000000004' }, email: 'a@example.com' },
  });
  await office.call(
    'desk.receive',
    { params: { uuid }, body: { amount: give, reference: 'IN-1' } },
    'cashier',
  );

  const app = await launch({ office });
  const { page } = app;
  const dialog = page.getByRole('dialog');
  await app.signIn('manager');
  await app.resize(1024, 768);

  await app.goto('/office/money-accounts');
  await page.getByRole('button', { name: 'Разнести по счетам' }).waitFor();
  await app.screenshot('accounts');
  await page.getByRole('button', { name: 'Разнести по счетам' }).click();
  await dialog.getByLabel('Card A').fill('20000');
  await dialog.getByLabel('Card B').fill('480000');
  await expect(dialog).toContainText('Останется неразнесённым: 0');
  await app.screenshot('accounts-share-out');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Разнести по счетам')).toHaveCount(0);

  await page.getByRole('link', { name: 'Card B' }).click();
  await page.getByRole('button', { name: 'Назначение и лимиты' }).click();
  await dialog.getByLabel('Сумма в день').fill('150000');
  await dialog.getByLabel('Платежей в месяц').fill('30');
  await app.screenshot('account-terms');
  await page.keyboard.press('Enter');
  await expect(page.getByText('платежей: 0 из 30')).toBeVisible();
  const cardB = new URL(page.url()).pathname;

  await app.goto(`/desk/claims/${uuid}`);
  await page.getByRole('button', { name: 'Выплатить' }).click();
  await expect(dialog.getByLabel('С какого счёта').locator(':checked')).toContainText('Card B');
  await app.screenshot('account-payout');
  await page.keyboard.type('OUT-1');
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();

  await app.goto(cardB);
  await expect(page.getByRole('row', { name: /Выплата/ })).toContainText('388 917,50');
  await expectAccessible(page);
  await app.screenshot('account');
  await page.getByRole('button', { name: 'Перевод' }).click();
  await dialog.getByLabel('Ушло').fill('8000');
  await dialog.getByLabel('Пришло').fill('8000');
  await dialog.getByLabel('На счёт', { exact: true }).selectOption({ label: '4012 8888 8888 1881 · Card C' });
  await app.screenshot('account-transfer');
  await dialog.locator('[type=submit]').click();
  await expect(page.getByRole('row', { name: /Перевод/ })).toContainText('380 917,50');
  expect(app.pageErrors).toEqual([]);
});
