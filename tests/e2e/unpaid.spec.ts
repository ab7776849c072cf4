import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

const HASH = 'ab12'.repeat(16);

test('a manager caps unpaid claims, confirms a transfer to two wallets, and releases the rest', async ({
  launch,
  office,
}) => {
  const uncapped = { bookableCashPercent: 100, unpaidPercentPerAddress: 100, askAboutUnpaidShares: true };
  await office.call('office.changeSettings', { body: uncapped }, 'manager');
  const wallet = { account: 'TYPG8VeuoVAh2hP7Vfw6ww7vK98nvXXXUG', holder: '' };
  await office.call('office.addDepositAccount', { params: { code: 'USDTTRC20' }, body: wallet }, 'manager');
  const pair = { from: 'USDTTRC20', to: 'SBPRUB' };
  const { give, get } = await office.call('calculator.quote', { body: { ...pair, give: '1000' } });
  const payout = { account: '+79123456789', memo: 'Т-Банк' };
  const place = async (name: string) => {
    const body = { ...pair, give, get, payout, email: `${name}@example.com` };
    const { uuid, number } = await office.call('claims.place', { body });
    return { number, params: { uuid } };
  };
  const [first, second, idle, taken] = [
    await place('a'),
    await place('b'),
    await place('c'),
    await place('d'),
  ];
  await office.call(
    'desk.receive',
    { params: first.params, body: { amount: give, reference: HASH } },
    'cashier',
  );
  const app = await launch({ office });
  const { page } = app;
  const dialog = page.getByRole('dialog');
  await app.signIn('manager');

  await app.goto('/office');
  await page.getByRole('button', { name: 'Ограничить' }).click();
  await expect(page.getByText('Ограничить суммы')).toBeHidden();
  expect(await office.call('office.settings', {}, 'manager')).toMatchObject({ bookableCashPercent: 50 });

  await app.goto(`/desk/claims/${second.params.uuid}`);
  await expect(page.getByText('Банк получателя')).toBeVisible();
  await page.getByRole('button', { name: 'Записать поступление' }).click();
  await dialog.getByLabel('Сумма', { exact: true }).fill('1000');
  await dialog.getByLabel('Номер операции').fill(`https://tronscan.org/#/transaction/${HASH}`);
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText(`уже учтён в заявке № ${first.number}`);
  await dialog.getByLabel('Один перевод пополнил').check();
  await dialog.locator('[type=submit]').click();
  await expect(dialog).toContainText('Отправьте деньги');

  await app.goto('/desk/unpaid');
  await page.getByRole('link', { name: 'СБП' }).click();
  await page.getByLabel('Все, кто не сообщил').check();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Освободить деньги' }).click();
  await office.call('desk.take', { params: taken.params }, 'cashier');
  await dialog.locator('[type=submit]').click();
  await expect(page.getByText(`их не тронули: № ${taken.number}`)).toBeVisible();
  expect((await office.call('claims.get', { params: idle.params })).status).toBe('cancelled');
  expect(app.pageErrors).toEqual([]);
});
