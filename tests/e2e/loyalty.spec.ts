import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { keysOf } from './support/keys';

const CARD = '4111111111111111';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test("a manager's promo code and tiers reach a customer's checkout, and the claim wins the contest @long", async ({
  launch,
  office,
}) => {
  const app = await launch({ office });
  const { page } = app;
  const keys = keysOf(page);
  const dialog = page.getByRole('dialog');

  await app.signIn('manager');
  await app.goto('/office/promocodes');
  await keys.press(button(page, 'Добавить промокод'));
  await keys.fill(dialog.getByLabel('Промокод', { exact: true }), 'last one');
  await keys.fill(dialog.getByLabel('Скидка от наценки'), '50');
  await keys.fill(dialog.getByLabel('Всего использований'), '1');
  await keys.choose(dialog.getByLabel('Только на направлениях'), 'Tether TRC-20 → Сбербанк');
  await expectAccessible(page);
  await app.screenshot('promocode-dialog');
  const end = dialog.getByRole('group', { name: 'Конец' }).getByRole('spinbutton');
  await keys.reach(end.first());
  await page.keyboard.type('31122099');
  await keys.press(button(page, 'Создать'));
  // The date has no time yet, and must not be saved as no date.
  await expect(end.nth(3)).toBeFocused();
  await page.keyboard.type('1200');
  await keys.press(button(page, 'Создать'));
  await expect(page.getByRole('row', { name: /LASTONE/ })).toContainText('до 31.12.2099');
  await expect(page.getByRole('row', { name: /LASTONE/ })).toContainText('0 из 1');
  await app.screenshot('office-promocodes');
  await app.goto('/office/loyalty');
  await keys.fill(page.getByLabel('Уровень 1: оборот от'), '50000');
  await keys.press(button(page, 'Сохранить'));
  await expect(page.getByText('Сохранено')).toBeVisible();
  await app.screenshot('office-loyalty');

  await app.signOut();
  await app.signIn('customer');
  await app.goto('/claim?from=USDTTRC20&to=SBERRUB&give=1000');
  await keys.press(button(page, 'У меня есть промокод'));
  await keys.fill(page.getByLabel('Промокод'), 'autumn');
  await keys.press(button(page, 'Применить'));
  await expect(page.getByText('Срок действия промокода истёк')).toBeVisible();
  await app.screenshot('checkout-refused');
  await keys.fill(page.getByLabel('Промокод'), ' Last One ');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Ваша выгода: 693,75 ₽')).toBeVisible();
  await keys.fill(page.getByLabel('Номер карты'), CARD);
  await expectAccessible(page);
  await app.screenshot('checkout-applied');

  // Someone else takes the last use while the form is open, and later gives it back.
  const order = {
    from: 'USDTTRC20',
    to: 'SBERRUB',
    give: '1000',
    get: '91776.25',
    payout: { account: CARD },
  };
  const rival = await office.call('claims.place', {
    body: { ...order, email: 'rival@example.com', promocode: 'LASTONE' },
  });
  await keys.press(button(page, 'Создать заявку'));
  await expect(page.getByText('Этот промокод уже разобрали')).toBeVisible();
  await expect(page.getByText('Промокод LASTONE не принят')).toBeVisible();
  await expect(button(page, 'Создать заявку')).toBeDisabled();
  await office.call('desk.cancel', { params: { uuid: rival.uuid } }, 'cashier');
  await keys.press(button(page, 'Применить'));
  await keys.press(button(page, 'Создать заявку'));
  await expect(page).toHaveURL(/\/claim\/[\da-f-]{36}$/);
  const params = { uuid: page.url().slice(-36) };
  await office.call('desk.receive', { params, body: { amount: '1000', reference: 'IN-1' } }, 'cashier');
  expect((await office.call('desk.payOut', { params, body: { reference: 'OUT-1' } }, 'cashier')).get).toBe(
    '91776.25',
  );

  await app.goto('/discounts');
  await expect(page.getByText('Ещё 1 907 500 ₽ до скидки 6 %')).toBeVisible();
  await expectAccessible(page);
  await app.screenshot('discounts');
  await app.goto('/?from=USDTTRC20&to=SBERRUB&give=1000');
  await expect(page.getByLabel('Получаете')).toHaveValue('91 151,87');
  await app.goto('/account/promocodes');
  await expect(page.getByText('Исчерпан')).toBeVisible();
  await app.screenshot('promocodes');
  await app.goto('/contest');
  await expect(page.getByRole('timer')).toContainText('28 дн.');
  await expectAccessible(page);
  await app.screenshot('contest');

  await app.signOut();
  await app.signIn('manager');
  await app.goto('/office/contests');
  await keys.press(button(page, 'Разыграть сейчас'));
  await keys.press(dialog.getByRole('button', { name: 'Разыграть сейчас' }));
  await expect(page.getByRole('row', { name: /customer@example.com/ })).toContainText('1 из 1');
  await keys.press(button(page, 'Добавить конкурс'));
  for (const label of [
    'Название по-русски',
    'Название по-английски',
    'Приз по-русски',
    'Приз по-английски',
  ]) {
    await keys.fill(dialog.getByLabel(label), 'Чайник');
  }
  await keys.reach(dialog.getByRole('spinbutton').first());
  await page.keyboard.type('311220991200');
  await keys.press(button(page, 'Начать'));
  await expect(page.getByRole('heading', { name: 'Чайник' })).toBeVisible();
  await app.screenshot('office-contests');
  await app.goto('/contest');
  await expect(page.getByRole('row', { name: /c••••@example.com/ })).toBeVisible();
});

test('a customer withdraws referral rewards, and a manager pays them', async ({ launch, office }) => {
  const app = await launch({ office });
  const { page } = app;
  const keys = keysOf(page);

  await app.signIn('customer');
  await app.goto('/account/referrer');
  await expect(page.getByRole('table', { name: 'Начислено' }).getByRole('row')).toHaveCount(7);
  await expectAccessible(page);
  await app.screenshot('referrer', { fullPage: true });
  await keys.press(button(page, 'Вывести'));
  await keys.fill(page.getByLabel('Сумма'), '1000');
  await keys.fill(page.getByLabel('Номер карты'), CARD);
  await expectAccessible(page);
  await app.screenshot('withdraw');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Ещё 1 000 ₽ ждёт выплаты')).toBeVisible();

  await app.signOut();
  await app.signIn('manager');
  await app.goto('/office/withdrawals');
  await keys.press(button(page, 'Выплатить'));
  await keys.fill(page.getByLabel('Номер операции'), 'PAY-1');
  await app.screenshot('office-withdrawals');
  expect((await office.call('office.withdrawals', {}, 'manager')).results).toMatchObject([
    { takenBy: { email: 'manager@example.com' } },
  ]);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Таких выводов нет')).toBeVisible();
  expect(await office.call('loyalty.referral', {}, 'customer')).toMatchObject({
    balance: '881.45',
    held: '0.00',
  });
});

test('a discount that would let a round trip gain is saved only once it is confirmed', async ({
  launch,
  office,
}) => {
  const body = {
    rate: { in: '1', out: '94.3' },
    margin: '1.5',
    fee: '30',
    min: '10',
    max: '50000',
    enabled: true,
  };
  await office.call('office.setDirection', { params: { from: 'USDTTRC20', to: 'SBERRUB' }, body }, 'manager');
  const app = await launch({ office });
  const { page } = app;
  const keys = keysOf(page);
  async function confirm(submit: string) {
    await keys.press(button(page, submit));
    await expect(page.getByText('Обмен по кругу').first()).toBeVisible();
    await app.screenshot(`guarded-${submit}`);
    await keys.toggle(page.getByLabel('Это не ошибка'));
    await keys.press(button(page, submit));
  }

  await app.signIn('manager');
  await app.goto('/office/loyalty');
  await keys.fill(page.getByLabel('Уровень 4: скидка'), '60');
  await confirm('Сохранить');
  await expect(page.getByText('Сохранено')).toBeVisible();
  await app.goto('/office/promocodes');
  await keys.press(button(page, 'Добавить промокод'));
  await keys.fill(page.getByRole('dialog').getByLabel('Промокод', { exact: true }), 'bold');
  await keys.fill(page.getByRole('dialog').getByLabel('Скидка от наценки'), '30');
  await confirm('Создать');
  await expect(page.getByRole('row', { name: /BOLD/ })).toBeVisible();
});
