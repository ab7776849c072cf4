import { expectAccessible } from './support/accessibility';
import type { App } from './support/app';
import { expect, test } from './support/fixtures';
import { keysOf } from './support/keys';
import type { Office } from './support/office';

const hash = (digit: number) => String(digit).repeat(64);

async function placeClaim(office: Office, email: string, typed = '1000', to = 'SBERRUB') {
  const pair = { from: 'USDTTRC20', to };
  const { give, get } = await office.call('calculator.quote', { body: { ...pair, give: typed } });
  const payout = to === 'SBERRUB' ? { account: '4111111111111111' } : undefined;
  return office.call('claims.place', { body: { ...pair, give, get, email, payout } });
}

async function typeFields({ page }: App, first: string, second: string) {
  await page.keyboard.type(first);
  await page.keyboard.press('Tab');
  await page.keyboard.type(second);
}

/** Opens an action's dialog, fills its fields by their labels, and submits it. */
async function act({ page }: App, action: string, fields: Record<string, string> = {}) {
  const keys = keysOf(page);
  await keys.press(page.getByRole('button', { name: action, exact: true }).first());
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(fields))
    await keys.fill(dialog.getByLabel(label, { exact: true }), value);
  await keys.press(dialog.locator('[type=submit]'));
  await expect(dialog).toBeHidden();
}

test('a cashier sees claims arrive and settles them by keyboard, late money and cash included', async ({
  launch,
  office,
}) => {
  // The demo's branch is in Moscow.
  const app = await launch({ office, env: { TZ: 'America/New_York' } });
  const { page } = app;
  const { keyboard } = page;
  const keys = keysOf(page);
  await app.signIn('cashier');
  await app.goto('/desk');
  await expect(page.getByLabel('Поиск')).toBeFocused();

  const claim = await placeClaim(office, 'first@example.com');
  const twin = await placeClaim(office, 'second@example.com');
  await office.call('desk.take', { params: { uuid: twin.uuid } }, 'manager');
  await expect(page.getByRole('row', { name: 'second@example.com' })).toContainText('manager@example.com');
  await expectAccessible(page);

  await keyboard.type('first@');
  await expect(page).toHaveURL(/search=first%40/);
  await expect(page.getByRole('row')).toHaveCount(2);
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Записать поступление' })).toBeFocused();
  await keyboard.press('Enter');
  await expect(page.getByLabel('Номер операции')).toBeFocused();
  await expect(page.getByRole('dialog')).toContainText(`ждут и другие заявки: № ${twin.number}`);
  await typeFields(app, 'payment-1', '1000');
  await keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Это не хеш транзакции');
  await expectAccessible(page);
  await keys.press(page.getByLabel('Хеша нет'), 'Space');
  await keyboard.press('Enter');

  await expect(page.getByRole('dialog')).toContainText('4111 1111 1111 1111');
  const taken = await office.call('desk.claim', { params: { uuid: claim.uuid } }, 'manager');
  expect(taken.takenBy?.email).toBe('cashier@example.com');
  await keyboard.type('payout-1\n');
  await expect(page.getByRole('heading', { name: 'Выплата сделана' })).toBeVisible();
  await expectAccessible(page);

  await office.call('office.changeSettings', { body: { claimTtlSeconds: 1 } }, 'manager');
  const late = await placeClaim(office, 'late@example.com', '500');
  await expect
    .poll(async () => (await office.call('claims.get', { params: { uuid: late.uuid } })).status)
    .toBe('expired');
  await app.goto(`/desk/claims/${late.uuid}`);
  await keys.press(page.getByRole('button', { name: 'Записать поступление' }));
  const inMoscow = (time: number | string) =>
    new Date(time).toLocaleString('ru', {
      dateStyle: 'short',
      timeStyle: 'short',
      timeZone: 'Europe/Moscow',
    });
  await expect(page.getByRole('dialog')).toContainText(`Срок оплаты истёк ${inMoscow(late.expiresAt)}`);
  await typeFields(app, hash(2), '500');
  await keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Заполните это поле');
  await expect(page.getByRole('spinbutton').first()).toBeFocused();
  const arrivedAt = inMoscow(Date.now() + 60_000);
  await keyboard.type(`${arrivedAt.replace(/\D/g, '')}\n`);
  await expect(page.getByText('Деньги поступили после срока')).toBeVisible();
  await act(app, 'Назначить возврат');
  await keys.press(page.getByRole('button', { name: 'Вернуть деньги' }));
  await keys.fill(page.getByLabel('Счёт для возврата'), 'TJRabPrwbZy45sbavfcjinPJC18kjpRTv8');
  await app.screenshot('refund-account');
  await keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expect(page.getByLabel('Номер операции')).toBeFocused();
  await app.screenshot('refund-send');
  await keyboard.type('refund-1\n');
  await expect(page.getByRole('heading', { name: 'Возврат сделан' })).toBeVisible();

  await office.call('office.changeSettings', { body: { claimTtlSeconds: 900 } }, 'manager');
  const [till] = await office.call('desk.tills', {}, 'cashier');
  await office.call('desk.openShift', { body: { tillId: till!.id, counts: till!.balances } }, 'cashier');
  const cash = await placeClaim(office, 'cash@example.com', '200', 'CASHRUB');
  await app.goto(`/desk/claims/${cash.uuid}`);
  await act(app, 'Записать поступление', { Сумма: cash.give, 'Номер операции': hash(3) });
  await act(app, 'Выплатить', { 'Код получения': cash.pickupCode! });
  await expect(page.getByRole('heading', { name: 'Выплата сделана' })).toBeVisible();
  expect(app.pageErrors).toEqual([]);
});

test('a cashier lands on the queue, and settles a claim in four actions that end on the next one', async ({
  launch,
  office,
}) => {
  const [first, theirs, kept, next] = [
    await placeClaim(office, 'first@example.com', '123.45'),
    await placeClaim(office, 'theirs@example.com'),
    await placeClaim(office, 'kept@example.com'),
    await placeClaim(office, 'next@example.com'),
  ];
  for (const [index, { uuid, give }] of [theirs, kept, next].entries())
    await office.call(
      'desk.receive',
      { params: { uuid }, body: { amount: give, reference: hash(index) } },
      'manager',
    );
  await office.call('desk.take', { params: { uuid: theirs.uuid } }, 'manager');
  await office.call('desk.take', { params: { uuid: kept.uuid } }, 'cashier');
  const app = await launch({ office });
  const { page } = app;
  const { keyboard } = page;
  const reference = page.getByRole('dialog').getByLabel('Номер операции');
  const paste = async (text: string) => {
    await expect(reference).toBeFocused();
    await app.electron.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
    await keyboard.press('ControlOrMeta+KeyV');
    await expect(reference).toHaveValue(text);
  };
  const actions: string[] = [];
  const perform = (keys: string) => keyboard.type(keys).then(() => actions.push(keys));

  await app.goto('/login');
  await page.getByRole('button', { name: 'Кассир' }).click();
  await expect(page.getByLabel('Поиск')).toBeFocused();
  await keyboard.type('123,45 *1111');
  await expect(page.getByRole('row')).toHaveCount(2);
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Записать поступление' })).toBeFocused();

  await perform('\n');
  await paste(hash(7));
  await perform('123,45');
  await perform('\n');
  await expect(page.getByRole('dialog')).toContainText('Отправьте деньги');
  const read = () => office.call('desk.claim', { params: { uuid: first.uuid } }, 'manager');
  expect((await read()).takenBy?.email).toBe('cashier@example.com');
  await paste(hash(7));
  await keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Это номер платежа клиента');
  await reference.clear();
  await paste('payout-1');
  await perform('\n');

  await expect(page).toHaveURL(new RegExp(next.uuid));
  await expect(page.getByRole('button', { name: 'Выплатить' })).toBeFocused();
  expect(actions).toHaveLength(4);
  expect(await read()).toMatchObject({ status: 'completed', settlementReference: 'payout-1' });

  // One Enter too many, and the same clipboard, must not close the next claim.
  await keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText(`Выплата по заявке № ${next.number}`);
  await paste('payout-1');
  await keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText(`оплачена заявка № ${first.number}`);
  await app.screenshot('payout-repeated');
  await keysOf(page).toggle(page.getByLabel('Один перевод оплатил обе заявки'));
  await keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Выплата сделана' })).toBeVisible();
  expect(app.pageErrors).toEqual([]);
});

test('a payout dialog that is left offers to let go, and one that is overtaken stops saying to send', async ({
  launch,
  office,
}) => {
  const app = await launch({ office });
  const { page } = app;
  const { uuid, give } = await placeClaim(office, 'first@example.com');
  const params = { uuid };
  await office.call('desk.receive', { params, body: { amount: give, reference: hash(1) } }, 'cashier');
  await app.signIn('cashier');
  await app.goto(`/desk/claims/${uuid}`);
  const dialog = page.getByRole('dialog');

  await page.getByRole('button', { name: 'Выплатить' }).click();
  await expect(dialog).toContainText('Отправьте деньги');
  await page.keyboard.press('Escape');
  await expect(dialog).toContainText('Деньги не отправлены?');
  await app.screenshot('payout-left');
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();
  expect((await office.call('desk.claim', { params }, 'manager')).takenBy).toBeNull();

  await office.call('desk.take', { params }, 'cashier');
  await office.call('desk.release', { params }, 'manager');
  await expect(page.getByText('Деньги могли уже уйти')).toBeVisible();
  await page.getByRole('button', { name: 'Выплатить' }).click();
  await expect(dialog).toContainText('Поищите перевод в выписке');
  await expect(dialog).not.toContainText(/Отправьте деньги|4111/);
  await app.screenshot('payout-in-doubt');
  await keysOf(page).press(dialog.getByRole('button', { name: 'Проверено: не уходили' }));
  await expect(dialog).toContainText('Отправьте деньги');
  await expect(page.getByLabel('Номер операции')).toBeFocused();

  await office.call('desk.release', { params }, 'manager');
  await office.call('desk.payOut', { params, body: { reference: 'payout-1' } }, 'manager');
  await expect(dialog).toContainText('Не отправляйте и не выдавайте деньги');
  await expect(dialog).not.toContainText(/Отправьте деньги|4111/);
  await app.screenshot('payout-overtaken');
  expect(app.pageErrors).toEqual([]);
});

test('a manager corrects a claim at every step by keyboard, and matches stray money to it @long', async ({
  launch,
  office,
}) => {
  const app = await launch({ office });
  const { page } = app;
  const claim = await placeClaim(office, 'first@example.com');
  const keys = keysOf(page);
  const why = { Причина: 'Checked with the bank' };
  await app.signIn('manager');

  await app.goto('/desk/payments?show=unmatched');
  await keys.press(page.getByRole('button', { name: 'Записать поступление' }));
  await expect(page.getByLabel('Валюта')).toBeFocused();
  for (const leave of ['Escape', 'Tab']) {
    await keys.press(page.getByLabel('Валюта'), 'ArrowDown');
    await expect(page.locator('select:open')).toBeVisible();
    await page.keyboard.press(leave);
    await expect(page.locator('select:open')).toBeHidden();
    await expect(page.getByRole('dialog')).toBeVisible();
  }
  await keys.choose(page.getByLabel('Валюта'), 'USDTTRC20');
  await keys.fill(page.getByLabel('Сумма', { exact: true }), '100');
  await keys.fill(page.getByLabel('Номер операции', { exact: true }), hash(4));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: hash(4) })).toBeVisible();
  await act(app, 'Зачесть в заявку', { 'Номер заявки': `OB-${claim.number}` });
  await expect(page.locator('section:focus')).toContainText('Все поступления опознаны');

  await app.goto(`/desk/claims/${claim.uuid}`);
  await act(app, 'Аннулировать', why);
  await act(app, 'Записать поступление', { Сумма: '900', 'Номер операции': hash(1) });
  await act(app, 'Принять новые условия');
  for (const action of ['Взять в работу', 'Отпустить']) {
    await keys.press(page.getByRole('button', { name: action }));
    await expect(page.getByRole('button', { name: 'Выплатить' })).toBeFocused();
  }
  await act(app, 'Заморозить', why);
  await expect(page.getByRole('heading', { name: 'Заявка заморожена' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Выплатить' })).toBeHidden();
  await act(app, 'Разморозить', why);
  await act(app, 'Выплатить', { 'Номер операции': 'payout-1' });
  await act(app, 'Выплата вернулась', why);
  await act(app, 'Исправить реквизиты', { 'Счёт для выплаты': '5555 5555 5555 4444', ...why });
  await act(app, 'Выплатить', { 'Номер операции': 'payout-2' });
  await act(app, 'Сторнировать', why);

  expect(await office.call('desk.claim', { params: { uuid: claim.uuid } }, 'manager')).toMatchObject({
    status: 'reversed',
    give: '900.000000',
    payout: { account: '5555555555554444' },
  });
  expect(await office.call('office.checkLedger', {}, 'manager')).toMatchObject({ ok: true });
});
