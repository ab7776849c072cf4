import { press, scan, typeFields } from './support/desk';
import { expect, test } from './support/fixtures';

test('a wild rate, a reversal below zero, cash in transit and books that move under a close', async ({
  launch,
  office,
}) => {
  const app = await launch({ office });
  const { page } = app;
  const dialog = page.getByRole('dialog');
  await office.call('desk.openShift', { body: { tillId: 1, counts: [] } }, 'cashier');
  await office.call('desk.openShift', { body: { tillId: 2, counts: [] } }, 'manager');
  const transfer = { kind: 'transfer', currency: 'CASHUSD', amount: '5000', toTillId: 1 } as const;
  await app.signIn('cashier');
  await app.resize(1280, 800);
  await app.goto('/desk/deal');

  await test.step('925 for 92.5 is questioned before any password', async () => {
    await page.getByLabel('Клиент отдаёт').pressSequentially('1000');
    await press(page, 'F5');
    await dialog.getByLabel('Курс за 1 USD').pressSequentially('925');
    await expect(dialog).toContainText('Курс отличается от базового');
    await press(page, 'Escape');
    await expect(dialog).toBeHidden();
  });

  await test.step('a reversal warns of an overdraft, and its request can be withdrawn', async () => {
    await office.call(
      'desk.deal',
      { body: { from: 'CASHUSD', to: 'CASHRUB', give: '200', get: '18315' } },
      'cashier',
    );
    const collection = { kind: 'collection', currency: 'CASHUSD', amount: '20200', party: 'Guard' } as const;
    await office.call('desk.moveCash', { body: collection }, 'cashier');
    await page.getByRole('button', { name: /Сторно/ }).click();
    await expect(dialog.getByRole('button', { name: 'Сторнировать в минус' })).toBeVisible();
    await dialog.getByLabel('Причина').fill('Ошибка');
    await dialog.getByRole('button', { name: 'Отправить запрос' }).click();
    await page.getByRole('button', { name: 'Отозвать запрос' }).click();
    await expect(dialog.getByText('Запрос отозван')).toBeVisible();
    await expect(dialog.getByRole('button', { name: 'Отправить запрос' })).toBeFocused();
    await press(page, 'Escape');
    await expect(dialog).toBeHidden();
  });

  await test.step('cash in transit is accepted from the keyboard', async () => {
    await office.call('desk.moveCash', { body: { ...transfer, inTransit: true } }, 'manager');
    await expect(page.getByText(/Вам передают/)).toBeVisible();
    await press(page, 'Alt+KeyY');
    await expect(dialog.getByRole('button', { name: 'Принять' })).toBeFocused();
    await press(page, 'Enter');
    await expect(page.getByText(/Вам передают/)).toBeHidden();
    await expect(dialog).toBeHidden();
  });

  await test.step('"The till agrees" does not close over cash that has landed since', async () => {
    await press(page, 'F9');
    for (const [asset, total] of Object.entries({ RUB: '1981685', USD: '5000', EUR: '15000' }))
      await page.getByLabel(`Итого ${asset}`).pressSequentially(total);
    await scan(page, '9999-468199');
    await press(page, 'Control+Enter');
    await expect(dialog).toContainText('Касса сходится');
    await scan(page, '9-468199');
    await expect(page.getByText('Талон № 9 не открыт')).toBeVisible();
    await expect(dialog.getByRole('textbox')).toHaveValue('');
    await office.call('desk.moveCash', { body: transfer }, 'manager');
    await press(page, 'Enter');
    await expect(dialog).toContainText('Касса не сходится');
    await press(page, 'Escape');
  });

  await test.step('a large cash booking asks for an ID', async () => {
    const { give, get } = await office.call('calculator.quote', {
      body: { from: 'CASHUSD', to: 'CASHRUB', give: '12000' },
    });
    const body = { from: 'CASHUSD', to: 'CASHRUB', give, get, email: 'guest@example.com' };
    const { uuid, pickupCode } = await office.call('claims.place', { body });
    await app.goto(`/desk/claims/${uuid}`);
    await page.getByRole('button', { name: /Записать поступление/ }).click();
    await expect(dialog.getByRole('group', { name: 'Возьмите' })).toContainText(/12\s000/);
    await typeFields(page, '12000', pickupCode!);
    await press(page, 'Enter');
    await expect(dialog.getByLabel('Фамилия, имя, отчество')).toBeFocused();
    await typeFields(page, 'Тестовый Клиент', 'Паспорт 0000 000001');
    await press(page, 'Enter');
    await expect(dialog).toContainText('Проведено');
    const { recent } = await office.call('desk.ownShift', {}, 'cashier');
    expect(recent[0]?.customer?.name).toBe('Тестовый Клиент');
  });
});
