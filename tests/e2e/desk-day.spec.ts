import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import {
  closeDialog,
  confirm,
  expectSums,
  figuresIn,
  press,
  scan,
  sendKeys,
  START,
  typeFields,
} from './support/desk';
import { expect, test } from './support/fixtures';
import { credentialsOf } from './support/office';

const cashier = credentialsOf('cashier');
const manager = credentialsOf('manager');

/** The demo's price list. */
const USD = { buy: 91.575, sell: 93.425 };
const EUR = { buy: 99.4 };

test('a cashier works a whole day on a kiosk by keyboard alone, and the Z report agrees', async ({
  launch,
  office,
}) => {
  const app = await launch({ office, args: ['--kiosk'], config: { lockSeconds: 3600 } });
  const { page } = app;
  const books = { RUB: { in: 0, out: 0 }, USD: { in: 0, out: 0 }, EUR: { in: 0, out: 0 } };
  type Asset = keyof typeof books;
  const expected = (asset: Asset) => START[asset] + books[asset].in - books[asset].out;
  const exchange = (take: number, from: Asset, give: number, to: Asset) => {
    books[from].in += take;
    books[to].out += give;
    return expectSums(page, take, give);
  };

  await test.step('signs in, sets the printer and opens with a count', async () => {
    await app.goto('/desk/deal');
    await expect(page.getByLabel('Эл. почта')).toBeFocused();
    await typeFields(page, cashier.email, cashier.password);
    await press(page, 'Enter');
    await expect(page.getByLabel('5 000 RUB')).toBeFocused();
    await expect(page.getByRole('group', { name: 'Горячие клавиши' })).toBeVisible();
    await press(page, 'Alt+KeyP');
    await expect(page.getByLabel('Куда печатать чеки')).toBeFocused();
    await press(page, 'ArrowDown', 'ArrowDown', 'Enter', 'Tab', 'Tab', 'Tab');
    await closeDialog(page);

    await expect(page.getByLabel('5 000 RUB')).toBeFocused();
    await page.keyboard.type('300\n200\n100');
    await press(page, 'PageDown');
    await page.keyboard.type('200');
    await press(page, 'PageDown', 'Enter', 'Enter');
    await page.keyboard.type('150');
    await press(page, 'Control+Enter');
    await expect(page.getByLabel('Клиент отдаёт')).toBeFocused();
  });

  await test.step('serves walk-ins both ways', async () => {
    await page.keyboard.type('270');
    await exchange(270, 'USD', Math.floor(270 * USD.buy), 'RUB');
    await confirm(page, 1, '300');
    await expect(page.getByRole('group', { name: 'Возьмите' })).toContainText('Сдача с 300 $: 30 $');
    await expect(page.getByRole('group', { name: 'Выдайте' })).toContainText('5 000 × 4');

    // Shift+U in the Russian layout.
    await sendKeys(page, [{ key: 'Г', code: 'KeyU', shift: true }]);
    await press(page, 'Tab');
    await page.keyboard.type('100');
    await exchange(Math.ceil(100 * USD.sell), 'RUB', 100, 'USD');
    await confirm(page, 2);

    await press(page, 'KeyE');
    await page.keyboard.type('30000');
    await expect(page.getByText('В кассе не хватает RUB', { exact: true })).toBeVisible();
    await expect(page.getByRole('heading', { name: 'В кассе' })).toBeHidden();
    await page.keyboard.type(',123');
    await press(page, 'Escape');
    await page.keyboard.type('300');
    await exchange(300, 'EUR', Math.floor(300 * EUR.buy), 'RUB');
    await confirm(page, 3);
  });

  await test.step("reverses the last deal with a manager's approval", async () => {
    await press(page, 'F8');
    await expect(page.getByLabel('Причина')).toBeFocused();
    await typeFields(page, 'Клиент передумал', manager.email, manager.password);
    await closeDialog(page);
    await expect(page.getByText('Сторно чека № 3')).toBeVisible();
    books.EUR.out += 300;
    books.RUB.in += Math.floor(300 * EUR.buy);
  });

  await test.step('pays out a booking from a scanned ticket', async () => {
    const order = {
      from: 'USDTTRC20',
      to: 'CASHRUB',
      give: '800',
      get: '72890',
      email: 'visitor@example.com',
    };
    const { uuid, number, pickupCode } = await office.call('claims.place', { body: order });
    await office.call(
      'desk.receive',
      { params: { uuid }, body: { amount: '800', reference: 'tx-1' } },
      'manager',
    );
    await scan(page, `${number}-${pickupCode}`);
    await expect(page.getByRole('heading', { name: `Заявка № ${number}` })).toBeVisible();
    await press(page, 'Enter');
    await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(pickupCode!);
    await closeDialog(page);
    books.RUB.out += 72_890;
    await press(page, 'F2');
    await expect(page.getByLabel('Клиент отдаёт')).toHaveValue('');
  });

  await test.step('hands over a collection', async () => {
    await press(page, 'F6');
    await expect(page.getByLabel('Операция')).toBeFocused();
    await press(page, 'Tab');
    await typeFields(page, 'Инкассатор', '500000');
    await closeDialog(page);
    books.RUB.out += 500_000;
    await press(page, 'F4');
    await expect(page.getByRole('heading', { name: 'Кассовый журнал' })).toBeVisible();
    await expect(page.getByRole('row', { name: /Инкассация/ })).toBeVisible();
    await press(page, 'F7');
    await expect.poll(() => figuresIn(page, 'row', /^USD/)).toEqual([START.USD, 270, 100, expected('USD')]);
  });

  await test.step('closes blind, 100 roubles short', async () => {
    await press(page, 'F9');
    await expect(page.getByLabel('5 000 RUB')).toBeFocused();
    await expect(page.getByRole('main')).not.toContainText(expected('USD').toLocaleString('ru'));
    await press(page, 'PageDown', 'ArrowUp');
    await page.keyboard.type(String(expected('RUB') - 100));
    await press(page, 'PageDown', 'PageDown', 'ArrowUp');
    await page.keyboard.type(String(expected('USD')));
    await press(page, 'PageDown', 'Enter', 'Enter');
    await page.keyboard.type(String(expected('EUR') / 100));
    await press(page, 'Control+Enter');
    await expect(page.getByLabel('Объяснение')).toBeFocused();
    await press(page, 'Enter');
    await expect(page.getByText('Заполните это поле')).toBeVisible();
    await typeFields(page, 'Ошибка при выдаче сдачи');
    await closeDialog(page);
  });

  await expect(page.getByRole('heading', { name: 'Z-отчёт' })).toBeVisible();
  const booked = (asset: Asset) => [START[asset], books[asset].in, books[asset].out, expected(asset)];
  expect(await figuresIn(page, 'row', /^RUB/)).toEqual([...booked('RUB'), expected('RUB') - 100, -100]);
  expect(await figuresIn(page, 'row', /^USD/)).toEqual([...booked('USD'), expected('USD')]);
  expect(await figuresIn(page, 'row', /^EUR/)).toEqual([...booked('EUR'), expected('EUR')]);
  expect(await office.call('office.checkLedger', {}, 'manager')).toEqual({ ok: true, problems: [] });

  const folder = path.join(app.data, 'printouts');
  const papers = [
    /^Z-report/,
    /^order-1-/,
    ...[1, 2, 3, 4, 5].map((number) => new RegExp(`^receipt-1-${number}\\.`)),
  ];
  await expect
    .poll(() => readdirSync(folder).sort())
    .toEqual(papers.map((name) => expect.stringMatching(name)));
  // Each is one page, 80 mm or about 227 points wide.
  const pagesOf = (name: string) =>
    readFileSync(path.join(folder, name), 'latin1').match(/\/MediaBox \[0 0 \d+/g);
  await expect.poll(() => readdirSync(folder).map(pagesOf)).toEqual(papers.map(() => ['/MediaBox [0 0 227']));
  if (process.env.OBMEN_SHOTS) cpSync(folder, process.env.OBMEN_SHOTS, { recursive: true });
  expect(app.pageErrors).toEqual([]);
});
