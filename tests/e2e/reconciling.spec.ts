import { dayIn } from '#shared/desk/days';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

test("a card's CSV and a typed balance show a payment that never came, and the manager voids it", async ({
  launch,
  office,
}) => {
  const [card] = await office.call('desk.accounts', { params: { code: 'SBERRUB' } }, 'manager');
  const pair = { from: 'SBERRUB', to: 'USDTTRC20' };
  const { give, get } = await office.call('calculator.quote', { body: { ...pair, give: '40000' } });
  const payout = { account: 'TYPG8VeuoVAh2hP7Vfw6ww7vK98nvXXXUG' };
  const { uuid } = await office.call('claims.place', {
    body: { ...pair, give, get, payout, email: 'a@example.com' },
  });
  await office.call(
    'desk.receive',
    { params: { uuid }, body: { amount: give, reference: 'IN-1' } },
    'cashier',
  );
  const today = dayIn(new Date().toISOString(), 'Europe/Moscow');
  const csv = `Дата операции;Статус;Сумма;Описание\n${today};OK;-99,00;Плата за уведомления\n${today};OK;1 500,00;Перевод`;

  const app = await launch({ office });
  const { page } = app;
  const dialog = page.getByRole('dialog');
  await app.signIn('manager');
  await app.goto(`/office/money-accounts/${card!.id}`);
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'card.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await dialog.getByRole('button', { name: 'Загрузить' }).waitFor();
  await app.screenshot('statement-columns');
  await dialog.getByRole('button', { name: 'Загрузить' }).click();
  await expect(page.getByText('Новых операций: 2')).toBeVisible();

  await page.getByRole('button', { name: 'Ввести остаток' }).click();
  await dialog.getByLabel('Остаток', { exact: true }).fill(String(Number(card!.balance) + 1500 - 99 - 10));
  await app.screenshot('reconciling-balance');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/На счёте на 10\s₽ меньше/)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Разобрать' }).scrollIntoViewIfNeeded();
  await app.screenshot('reconciling');

  await page.getByRole('button', { name: 'Аннулировать' }).click();
  await dialog.getByLabel('Причина').fill('Денег не было');
  await app.screenshot('reconciling-void');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Учтено, но по счёту не прошло')).toHaveCount(0);
  expect(app.pageErrors).toEqual([]);
});
