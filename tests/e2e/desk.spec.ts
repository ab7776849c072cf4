import { cpSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { calls } from '#shared/api/table';
import { expectAccessible } from './support/accessibility';
import { closeDialog, confirm, expectSums, figuresIn, press, START, typeFields } from './support/desk';
import { expect } from './support/fixtures';
import { keysOf } from './support/keys';
import { credentialsOf } from './support/office';
import { test } from './support/relay';

const manager = credentialsOf('manager');

test('a deal outlives a printer fault, a lost answer and a power cut, and the board blanks offline', async ({
  launch,
  office,
  relay,
}) => {
  const app = await launch({ office: relay });
  await office.call('desk.openShift', { body: { tillId: 1, counts: [] } }, 'cashier');
  const dollars = async () => (await office.call('desk.tills', {}, 'cashier'))[0]?.balances[1]?.amount;
  async function sell(amount: string) {
    await expect(app.page.getByLabel('Клиент отдаёт')).toBeFocused();
    await app.page.keyboard.type(amount);
    await press(app.page, 'Enter', 'Enter');
  }
  await app.signIn('cashier');
  await app.resize(1024, 768);
  await app.goto('/desk/deal');

  await test.step('over the threshold the ID comes first; a printer fault leaves the deal standing', async () => {
    const { page } = app;
    await app.front('/front-api/printing/configure', {
      output: 'printer',
      deviceName: 'Unplugged',
      paperMm: 58,
    });
    await sell('12000');
    await expect(page.getByLabel('Фамилия, имя, отчество')).toBeFocused();
    expect(await dollars()).toBe('20000.00');
    await typeFields(page, 'Тестовый <b>Клиент</b>', 'Паспорт 0000 000001');
    await closeDialog(page);
    await expect(page.getByText('Чек № 1 проведён, но не напечатан')).toBeVisible();
    await app.front('/front-api/printing/configure', { output: 'folder', deviceName: '', paperMm: 58 });
    await press(page, 'Alt+KeyR');
    await expect(page.getByText('не напечатан')).toBeHidden();
    expect(existsSync(path.join(app.data, 'printouts', 'receipt-1-1-copy.pdf'))).toBe(true);
    await press(page, 'F10');
    await expect(page.getByRole('dialog')).toContainText('Тестовый <b>Клиент</b>');
    await press(page, 'Escape');
  });

  await test.step('a request that never arrived is said to be void; it then goes through at a special rate', async () => {
    const { page } = app;
    relay.cutOff = '/desk/deals/';
    await sell('200');
    await expect(page.getByText('Деньги пока не выдавайте')).toBeVisible();
    await expect(page.getByText('ничего не проведено')).toBeVisible();
    relay.cutOff = undefined;
    await press(page, 'F5');
    await expect(page.getByLabel('Курс за 1 USD')).toBeFocused();
    await typeFields(page, '92,2', manager.email, manager.password);
    await closeDialog(page);
    await expectSums(page, 200, 18_440);
    await press(page, 'Enter');
    await expect(page.getByText('Проведено: Чек № 2')).toBeVisible();
  });

  await test.step('after a power cut the desk says that the deal was booked', async () => {
    relay.loseAnswerTo = 'POST /api/v1/desk/deals/';
    relay.cutOff = calls['service.settle'].path;
    await sell('400');
    await expect(app.page.getByText('Деньги пока не выдавайте')).toBeVisible();
    await app.crash();
    relay.cutOff = undefined;
    await app.start();
    await app.signIn('cashier');
    await expect(app.page.getByText('оставшаяся без ответа, проведена')).toBeVisible();
    await app.goto('/desk/deal');
    await expect(app.page.getByText(/Чек № 3 · Принято 400,00/)).toBeVisible();
    expect(await dollars()).toBe('32600.00');
  });

  await test.step('the board is live, and blank while the office is out of reach', async () => {
    const { page } = app;
    await expect(page.getByRole('button', { name: 'Табло' })).toBeVisible();
    const opening = app.electron.waitForEvent('window');
    await press(page, 'Alt+KeyB');
    const board = await opening;
    await expect(board.getByRole('row', { name: /USD/ })).toContainText(/91,575\s*93,4/);
    const body = {
      rate: { in: '1', out: '92' },
      margin: '1',
      fee: '0',
      min: '10',
      max: '50000',
      enabled: true,
    };
    await office.call('office.setDirection', { params: { from: 'CASHUSD', to: 'CASHRUB' }, body }, 'manager');
    await expect(board.getByRole('row', { name: /USD/ })).toContainText('91,08');
    if (process.env.OBMEN_SHOTS)
      await board.screenshot({ path: path.join(process.env.OBMEN_SHOTS, 'board.png') });

    await office.stop();
    await expect(board.getByText('Курсы уточняйте в кассе')).toBeVisible();
    await expect(board.getByRole('table')).toBeHidden();
    await page.getByLabel('Клиент отдаёт').fill('200');
    await expect(page.getByText('Без связи новые сделки не проводятся')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Дальше' })).toBeDisabled();
  });
  if (process.env.OBMEN_SHOTS)
    cpSync(path.join(app.data, 'printouts'), path.join(process.env.OBMEN_SHOTS, '58'), { recursive: true });
  expect(app.pageErrors).toEqual([]);
});

test("a manager enters a paper deal, closes another's shift and opens over a gap", async ({
  launch,
  office,
}) => {
  const { id } = await office.call('desk.openShift', { body: { tillId: 1, counts: [] } }, 'cashier');
  const app = await launch({ office });
  const { page } = app;
  const keys = keysOf(page);
  await app.signIn('manager');
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await app.goto('/desk/shifts');
  await keys.press(page.getByRole('link', { name: String(id), exact: true }));

  await keys.press(page.getByRole('button', { name: 'Сделка с бланка' }));
  await typeFields(page, 'A-17');
  await press(page, 'Tab');
  const anHourAgo = new Date(Date.now() - 3_600_000).toLocaleString('ru', { timeZone: 'Europe/Moscow' });
  await page.keyboard.type(anHourAgo.replace(/\D/g, '').slice(0, 12));
  await keys.fill(page.getByLabel('Принято'), '200');
  await keys.fill(page.getByLabel('Выдано'), '18000');
  await closeDialog(page);
  await expect.poll(() => figuresIn(page, 'row', /^RUB/)).toEqual([START.RUB, 0, 18_000, START.RUB - 18_000]);

  await press(page, 'KeyZ');
  await keys.fill(page.getByLabel('Итого RUB'), String(START.RUB - 18_000));
  await keys.fill(page.getByLabel('Итого USD'), String(START.USD + 200));
  await keys.fill(page.getByLabel('Итого EUR'), String(START.EUR));
  await expectAccessible(page);
  await press(page, 'Control+Enter');
  await expect(page.getByRole('heading', { name: 'Касса сходится' })).toBeVisible();
  await closeDialog(page);
  await expect(page.getByRole('heading', { name: 'Z-отчёт' })).toBeVisible();

  await press(page, 'F9');
  await keys.press(page.getByRole('button', { name: 'Подставить остатки' }));
  await keys.fill(page.getByLabel('Итого EUR'), String(START.EUR - 50));
  await press(page, 'Control+Enter');
  await expect(page.getByRole('dialog').getByRole('row', { name: /^EUR/ })).toContainText('-50 €');
  await keys.press(page.getByRole('button', { name: 'Открыть с расхождением' }));

  await expect(page.getByLabel('Клиент отдаёт')).toBeFocused();
  await press(page, 'Shift+KeyU');
  await page.keyboard.type('10000');
  await expectSums(page, 9997, 107);
  await expect(page.getByRole('group', { name: 'Возьмите' })).toContainText('Сдача с 10 000 ₽: 3 ₽');
  await press(page, 'Enter');
  await expectAccessible(page);

  const body = {
    rate: { in: '93', out: '1' },
    margin: '1',
    fee: '0',
    min: '1000',
    max: '5000000',
    enabled: true,
  };
  await office.call('office.setDirection', { params: { from: 'CASHRUB', to: 'CASHUSD' }, body }, 'manager');
  await expect(page.getByRole('button', { name: /Продажа USD/ })).toContainText('93,9394');
  await expectSums(page, 9997, 107);
  await press(page, 'Enter');
  await expect(page.getByText('Курс изменился')).toBeVisible();
  await expectSums(page, 9958, 106);
  await confirm(page, 2);

  await press(page, 'F4');
  const file = path.join(app.data, 'register.csv');
  await app.electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, file);
  await keys.press(page.getByRole('button', { name: 'CSV' }));
  await expect(page.getByText('Сохранено')).toBeVisible();
  expect(readFileSync(file, 'utf8')).toContain(';Обмен;9958,00;RUB;106,00;USD;');
  expect(app.pageErrors).toEqual([]);
});
