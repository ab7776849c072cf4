import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

test('the inbox is worked through by keys alone, and a wrong explanation is undone', async ({
  launch,
  office,
}) => {
  const app = await launch({ office });
  const { page } = app;
  const pair = { from: 'SBERRUB', to: 'USDTTRC20' };
  const { give, get } = await office.call('calculator.quote', { body: { ...pair, give: '50000' } });
  const payout = { account: 'TYPG8VeuoVAh2hP7Vfw6ww7vK98nvXXXUG' };
  const place = (email: string) =>
    office.call('claims.place', { body: { ...pair, give, get, email, payout } });
  await place('first@example.com');
  const { number, uuid } = await place('second@example.com');
  const [account] = await office.call('desk.accounts', { params: { code: 'SBERRUB' } }, 'cashier');
  const see = (externalId: string, direction: 'in' | 'out', amount: string, purpose?: string) =>
    office.call(
      'payments.add',
      {
        body: {
          accountId: account!.id,
          externalId,
          direction,
          amount,
          purpose,
          at: new Date().toISOString(),
        },
      },
      'cashier',
    );
  await see('1', 'out', '990', 'Обслуживание счёта');
  await see('2', 'in', '777');
  await see('3', 'in', '49900');

  await app.signIn('manager');
  await app.goto('/desk/payments');
  await expect(page.getByRole('link', { name: 'Платежи' })).toContainText('3');
  await expect(page.getByRole('link', { name: new RegExp(`Заявка.*${number}$`) })).toBeVisible();
  await expectAccessible(page);
  const explained = page.getByRole('status').filter({ hasText: 'Разобрано' });
  /** Choices that have only just appeared take no key. */
  const choose = async (key: string, outcome: string) => {
    await page.waitForTimeout(600);
    await page.keyboard.press(key);
    await expect(explained).toContainText(outcome);
  };
  await choose('1', 'Оплата');
  await page.keyboard.press('z');
  await page.getByLabel('Причина').fill('Не та заявка');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Возвращён' })).toBeVisible();
  await page.keyboard.press('c');
  await page.getByLabel('Номер заявки').fill(`OB-${number}`);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: '777' })).toBeVisible();
  await choose('u', 'Неопознанные');
  await page.keyboard.press('x');
  await page.getByRole('dialog').getByRole('textbox').press('Enter');
  await expect(page.getByText('Все платежи разобраны')).toBeVisible();

  expect((await office.call('desk.claim', { params: { uuid } }, 'cashier')).received).toBe('49900.00');
  await page.getByRole('radio', { name: 'Неопознанные · 1' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Зачесть в заявку' })).toBeVisible();
});
