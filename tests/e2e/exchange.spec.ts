import type { Locator, Page } from '@playwright/test';
import { directionWith } from '../service/support/directions';
import { expectAccessible } from './support/accessibility';
import type { App } from './support/app';
import { expect } from './support/fixtures';
import { keysOf } from './support/keys';
import type { Office } from './support/office';
import { test } from './support/relay';

const CARD = '4111 1111 1111 1111';
const TRON = 'TNDzfERDpxLDS2w1q6yaFC7pzqaSQ3Bg3r';
const CHECKOUT = '/claim?from=USDTTRC20&to=SBERRUB&give=1000';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });

async function paste({ electron, page }: App, field: Locator, text: string) {
  await electron.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
  await keysOf(page).press(field, 'ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+v');
}

async function fillDetails(page: Page) {
  const keys = keysOf(page);
  await keys.fill(page.getByLabel('Номер карты'), CARD);
  await keys.fill(page.getByLabel('Эл. почта'), 'guest@example.com');
}

async function openedClaim(page: Page) {
  await expect(page).toHaveURL(/\/claim\/[\da-f-]{36}$/);
  return { uuid: page.url().slice(-36) };
}

async function roubleReserve(office: Office) {
  const reserves = await office.call('calculator.reserves', {});
  return BigInt(reserves.find(({ currency }) => currency === 'SBERRUB')!.available.replace('.', ''));
}

function setRate(office: Office, out: string) {
  return office.call('office.setDirection', directionWith({ out }), 'manager');
}

test("a guest's 1000 USDT become roubles at a cashier's desk, and a restart loses nothing", async ({
  launch,
  office,
}) => {
  const reserveBefore = await roubleReserve(office);
  const [guest, cashier] = await Promise.all([launch({ office }), launch({ office })]);
  const { page } = guest;
  const keys = keysOf(page);

  await expect(page.getByLabel('Отдаёте')).toBeFocused();
  await page.keyboard.type('1000');
  await expect(page.getByLabel('Получаете')).toHaveValue('91 082,50');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Номер карты')).toBeFocused();
  await page.keyboard.type(CARD.replaceAll(' ', ''));
  await expect(page.getByLabel('Номер карты')).toHaveValue(CARD);
  await keys.fill(page.getByLabel('Эл. почта'), 'guest@example.com');
  await expectAccessible(page);
  await keys.press(button(page, 'Создать заявку'));

  const { uuid } = await openedClaim(page);
  await expect(heading(page, 'Переведите 1 000 USDT')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText(/^1[45]:\d\d$/);
  await expect(page.getByRole('img', { name: 'QR-код с реквизитами' })).toBeVisible();
  await expectAccessible(page);
  await keys.press(button(page, 'Я оплатил'));
  await expect(heading(page, 'Ждём ваш перевод')).toBeVisible();

  const desk = cashier.page;
  const deskKeys = keysOf(desk);
  await cashier.goto('/desk');
  await deskKeys.fill(desk.getByLabel('Эл. почта'), 'cashier@example.com');
  await deskKeys.fill(desk.getByLabel('Пароль', { exact: true }), 'demo-password');
  await desk.keyboard.press('Enter');
  await deskKeys.press(desk.getByRole('row', { name: 'guest@example.com' }).getByRole('link'));
  await deskKeys.press(button(desk, 'Записать поступление'));
  await deskKeys.fill(desk.getByRole('dialog').getByLabel('Сумма', { exact: true }), '1000');
  await deskKeys.fill(desk.getByRole('dialog').getByLabel('Номер операции'), 'ab12'.repeat(16));
  await desk.keyboard.press('Enter');
  await expect(heading(page, 'Отправляем вам 91 082,50 ₽')).toBeVisible();
  await expect(desk.getByRole('dialog')).toContainText('Отправьте деньги');
  await deskKeys.fill(desk.getByRole('dialog').getByLabel('Номер операции'), 'outgoing-1');
  await desk.keyboard.press('Enter');

  await expect(page).toHaveURL(/\/claim\/success$/);
  await expect(page.getByText('Мы выплатили вам 91 082,50 ₽')).toBeVisible();
  await expectAccessible(page);

  await Promise.all([guest.stop(), cashier.stop(), office.stop()]);
  await office.start();
  await guest.start();
  await keysOf(guest.page).press(guest.page.getByRole('link', { name: /Заявка №.*Выполнена/ }));
  expect(await openedClaim(guest.page)).toEqual({ uuid });
  await expect(guest.page.getByText(CARD)).toBeVisible();
  await expect(button(guest.page, 'Квитанция в PDF')).toBeVisible();
  expect(reserveBefore - (await roubleReserve(office))).toBe(9_108_250n);
  expect(await office.call('office.checkLedger', {}, 'manager')).toEqual({ ok: true, problems: [] });
  expect([...guest.pageErrors, ...cashier.pageErrors]).toEqual([]);
});

test('the calculator follows either side with no request, and never takes a paste for another number', async ({
  launch,
  office,
  relay,
}) => {
  const app = await launch({ office: relay });
  const { page } = app;
  const keys = keysOf(page);
  const [give, get] = [page.getByLabel('Отдаёте'), page.getByLabel('Получаете')];

  await test.step("Tab comes to the chart's periods, though the chart is out of sight", async () => {
    await app.resize(1024, 600);
    await keys.reach(button(page, 'Продолжить'));
    await keys.toggle(page.getByRole('radio', { name: 'Месяц' }));
    await expect(page.getByRole('radio', { name: 'Месяц' })).toBeChecked();
    await app.resize(1280, 800);
  });

  await test.step('pastes', async () => {
    await paste(app, get, '50 000,00 ₽');
    await expect(give).toHaveValue('549,101386');
    for (const [text, message] of [
      ['50,000', 'это 50000 или 50?'],
      ['1e3', 'Введите сумму цифрами'],
      ['-500', 'не может быть отрицательной'],
      ['100.5555', 'не больше 2'],
    ] as const) {
      await paste(app, get, text);
      await expect(page.getByText(message)).toBeVisible();
      await expect(get).toHaveValue(text);
      await expect(give).toHaveValue('');
    }
    await paste(app, give, '1,234.56');
    await expect(give).toHaveValue('1 234,56');
  });

  await test.step('the caret keeps its place among the digits', async () => {
    for (const key of ['Home', 'ArrowRight', '9', '8', 'Delete', 'Delete']) await give.press(key);
    await expect(give).toHaveValue('19 834,56');
  });

  await test.step('the nearest valid amount, and a live rate', async () => {
    await keys.fill(give, '5');
    await keys.press(button(page, /^Указать 10\sUSDT/));
    await expect(give).toHaveValue('10');
    await setRate(office, '92');
    await expect(get).toHaveValue('876,20');
  });

  await test.step('pickers, swap and banknotes', async () => {
    await keys.press(button(page, /^Валюта выплаты/));
    await keys.press(page.getByRole('radio', { name: 'Наличные' }));
    await expect(page.getByRole('option')).toHaveCount(3);
    await expectAccessible(page);
    await keys.fill(page.getByLabel('Поиск'), 'cash dol');
    await expect(page.getByRole('option')).toHaveCount(1);
    await page.keyboard.press('Enter');
    await keys.press(button(page, /^Исходная валюта/));
    for (const key of ['ArrowDown', 'PageDown', 'PageDown', 'ArrowUp']) await page.keyboard.press(key);
    await expect(page.getByRole('option').nth(-2)).toHaveAttribute('data-focused');
    await expect(page.getByRole('option').nth(-2)).toBeInViewport();
    await expectAccessible(page);
    await page.getByLabel('Поиск').pressSequentially('РУБЛИ');
    await expect(page.getByRole('option', { name: 'Наличные рубли' })).toHaveAttribute('data-focused');
    await page.keyboard.press('Enter');
    await keys.fill(give, '10000');
    await expect(get).toHaveValue('107');
    await page.keyboard.press('Tab');
    await expect(give).toHaveValue('9 997');
    await keys.press(button(page, 'Поменять местами'));
    await expect(page).toHaveURL(/from=CASHUSD&to=CASHRUB&get=10000$/);
    await page.reload();
    await expect(give).toHaveValue('110');
  });

  await test.step("a customer's own course is asked for once, not at each key", async () => {
    const pricing = () =>
      relay.requests.filter((line) => /\/(course|pair|quote)\/(CASHUSD\/CASHRUB\/)?$/.test(line));
    await app.signIn('customer');
    await expect.poll(pricing).toContain('GET /api/v1/calculator/course/CASHUSD/CASHRUB/');
    const before = pricing().length;
    await keys.fill(give, '');
    await give.pressSequentially('20000');
    const own = await office.call(
      'calculator.quote',
      { body: { from: 'CASHUSD', to: 'CASHRUB', give: '20000' } },
      'customer',
    );
    await expect.poll(async () => `${(await get.inputValue()).replaceAll(' ', '')}.00`).toBe(own.get);
    // Signing in reconnects the event stream, upon which the course is read once more.
    expect(pricing().length - before).toBeLessThanOrEqual(1);
    await give.press('Enter');
    await expect(page.getByLabel('Эл. почта')).toHaveValue('customer@example.com');
  });

  await test.step('maintenance stops a new claim', async () => {
    await office.call('office.changeSettings', { body: { maintenance: true } }, 'manager');
    await expect(button(page, 'Создать заявку')).toBeDisabled();
  });
  expect(app.pageErrors).toEqual([]);
});

test('a claim is placed once, at figures that the customer agreed to, and mends when payment goes wrong', async ({
  launch,
  office,
  relay,
}) => {
  await office.call('office.changeSettings', { body: { captchaClaim: true } }, 'manager');
  const app = await launch({ office: relay });
  const { page } = app;
  const keys = keysOf(page);
  const place = button(page, 'Создать заявку');
  const receive = (params: { uuid: string }, amount: string) =>
    office.call('desk.receive', { params, body: { amount, reference: `paid-${amount}` } }, 'cashier');
  const guestClaims = async () =>
    (await office.call('desk.claims', { query: { search: 'guest@example.com' } }, 'cashier')).results;
  await app.goto(CHECKOUT);

  await test.step('a card number is never cut or mended', async () => {
    const card = page.getByLabel('Номер карты');
    await paste(app, card, '6759-5600-4500-5727-054');
    await expect(card).toHaveValue('6759 5600 4500 5727 054');
    await paste(app, card, '6759 5600 4500 5727 0541');
    await expect(page.getByText('от 13 до 19 цифр, а здесь 20')).toBeVisible();
    await fillDetails(page);
  });

  await test.step('a moved rate needs consent, whether it is pushed or met on placing', async () => {
    const oldAndNew = page.getByRole('row', { name: 'Получаете' });
    await setRate(office, '92.25');
    await expect(oldAndNew).toHaveText(/91\s082,50\s₽90\s836,25\s₽/);
    await expect(place).toBeDisabled();
    await keys.press(button(page, 'Принять новый курс'));

    relay.muted = true;
    await setRate(office, '92');
    await keys.press(place);
    await expect(oldAndNew).toHaveText(/90\s836,25\s₽90\s590\s₽/, { timeout: 60_000 });
    relay.muted = false;
    await keys.press(button(page, 'Принять новый курс'));
  });

  await test.step('a double click passes the captcha and makes one claim', async () => {
    await place.dblclick();
    await expect(page.getByRole('timer')).toBeVisible({ timeout: 60_000 });
    expect(await guestClaims()).toMatchObject([{ get: '90590.00' }]);
    await office.call('office.changeSettings', { body: { captchaClaim: false } }, 'manager');
  });

  await test.step('a short payment is taken at new figures, to corrected details', async () => {
    const params = await openedClaim(page);
    await receive(params, '500');
    await expect(heading(page, 'Пришло меньше')).toBeVisible();
    await office.call('office.freeze', { params, body: { reason: 'A doubt' } }, 'manager');
    await expect(heading(page, 'Заявка приостановлена')).toBeVisible();
    await expect(page.getByText('мы оформим возврат')).toBeHidden();
    await office.call('office.unfreeze', { params, body: { reason: 'Cleared' } }, 'manager');
    await keys.press(button(page, /^Получить 45\s280\s₽/));
    await expect(heading(page, 'Отправляем вам 45 280 ₽')).toBeVisible();
    await keys.press(button(page, 'Исправить реквизиты'));
    await keys.fill(page.getByLabel('Номер карты'), '5555555555554444');
    await page.keyboard.press('Enter');
    await expect(page.getByText('5555 5555 5555 4444')).toBeVisible();
  });

  await test.step('a lost answer still leads to the one claim', async () => {
    await app.goto(CHECKOUT);
    await fillDetails(page);
    relay.loseAnswerTo = 'POST /api/v1/claims/';
    await keys.press(place);
    await expect(page.getByText('Связь прерывалась, но операция проведена')).toBeVisible();
    expect(await guestClaims()).toHaveLength(2);
  });

  await test.step('a cancelled claim opens again for late money, which is refunded', async () => {
    const params = await openedClaim(page);
    await keys.press(button(page, 'Отменить заявку'));
    await expectAccessible(page);
    await keys.press(page.getByRole('dialog').getByRole('button', { name: 'Отменить заявку' }));
    await expect(page).toHaveURL(/\/claim\/fail$/);
    await expect(heading(page, 'Заявка отменена')).toBeVisible();
    await expect(page.getByRole('main')).toBeFocused();

    await receive(params, '1000');
    await expect(heading(page, 'Оплата пришла с опозданием')).toBeVisible();
    await keys.press(button(page, 'Вернуть деньги'));
    await paste(app, page.getByLabel('Адрес в сети Tron'), '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed');
    await expect(page.getByText('Это адрес сети Ethereum')).toBeVisible();
    await keys.fill(page.getByLabel('Адрес в сети Tron'), TRON);
    await page.keyboard.press('Enter');
    await expect(heading(page, 'Возвращаем 1 000 USDT')).toBeVisible();
    await office.call('desk.refund', { params, body: { account: TRON, reference: 'back-1' } }, 'cashier');
    await expect(page).toHaveURL(/\/claim\/fail$/);
    await expect(heading(page, 'Мы вернули деньги')).toBeVisible();
  });
  expect(app.pageErrors).toEqual([]);
});
