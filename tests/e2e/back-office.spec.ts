import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

test('a manager runs the back office on a small screen', async ({ launch, office }) => {
  test.slow();
  const app = await launch({ office });
  const { page } = app;
  await app.signIn('manager');
  await app.resize(1024, 768);
  await app.goto('/office');

  const menu = page.getByRole('navigation', { name: 'Управление' });
  const dialog = page.getByRole('dialog');
  const open = (name: string) => menu.getByRole('link', { name, exact: true }).click();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click();
  const row = (name: RegExp) => page.getByRole('row', { name });
  async function submit(shot: string, name: string) {
    await app.screenshot(shot);
    await dialog.getByRole('button', { name, exact: true }).last().click();
    await expect(dialog).toBeHidden();
  }

  await test.step('the overview has its charts, and the whole menu is in sight', async () => {
    await expect(page.getByRole('figure', { name: 'Доход по дням' })).toBeVisible();
    expect.soft(await menu.evaluate((nav) => nav.scrollHeight - nav.clientHeight)).toBe(0);
    await expectAccessible(page);
    await app.screenshot('overview-small');
    await row(/cbr/).scrollIntoViewIfNeeded();
    await app.screenshot('overview-reserves');
  });

  await test.step('a restock reaches the statement, and the ledger agrees', async () => {
    await open('Закупки и расходы');
    await press('Закупка');
    await dialog.getByLabel('Откуда').selectOption('SBERRUB');
    await dialog.getByLabel('Ушло').fill('930 000');
    await dialog.getByLabel('Куда', { exact: true }).selectOption('USDTTRC20');
    await dialog.getByLabel('Пришло').fill('1000');
    await expect(dialog).toContainText('проверьте суммы');
    await dialog.getByLabel('Пришло').fill('10000');
    await dialog.getByLabel('Примечание').fill('У дилера');
    await submit('restock', 'Записать');
    await expect(row(/Закупка.*5\s000/)).toBeVisible();
    await app.screenshot('bookings');

    await open('Резервы');
    await press('Сверить учёт');
    await expect(page.getByText('Учёт сходится')).toBeVisible();
    await app.screenshot('reserves');
    await page.getByRole('link', { name: 'Tether TRC-20' }).click();
    await expect(row(/Закупка.*\+10\s000.*260\s000/)).toBeVisible();
    await press('Внести или изъять');
    await dialog.getByRole('radio', { name: 'Изъять' }).click();
    await dialog.getByLabel('Сумма').fill('250000');
    await dialog.getByLabel('Причина').fill('В холодный кошелёк');
    await submit('adjust', 'Изъять');
    await expect(page.getByText('Мало', { exact: true })).toBeVisible();
    await app.screenshot('statement');
  });

  await test.step('a currency from the catalogue gets a deposit account, and one without any is flagged', async () => {
    await open('Валюты');
    await press('Добавить валюту');
    await dialog.getByLabel('Из каталога').selectOption('TCSBRUB');
    await submit('add-currency', 'Добавить');
    await press('Добавить реквизиты');
    await dialog.getByLabel('Номер карты').fill('2200000000000004');
    await submit('add-deposit', 'Добавить');
    await expect(row(/2200 0000 0000 0004/)).toBeVisible();
    await app.screenshot('currency');
    await open('Валюты');
    await page.getByRole('link', { name: 'Биткоин' }).click();
    await page.getByRole('switch').click();
    await open('Валюты');
    await expect(page.getByText('Клиентам некуда платить: Биткоин')).toBeVisible();
    await expectAccessible(page);
    await app.screenshot('currencies');
  });

  await test.step('a branch, maintenance, and the trail of it all', async () => {
    await open('Отделения и кассы');
    await press('Добавить отделение');
    await dialog.getByLabel('Название отделения').fill('У вокзала');
    await dialog.getByLabel('Адрес').fill('Вокзальная, 2');
    await submit('add-branch', 'Добавить');
    await page
      .getByRole('region', { name: 'У вокзала' })
      .getByRole('button', { name: 'Добавить кассу' })
      .click();
    await submit('add-till', 'Сохранить');
    await expect(page.getByRole('table', { name: 'У вокзала' })).toContainText('Касса 1');
    await app.screenshot('branches');

    await open('Настройки');
    await page.getByLabel('Идут технические работы').check();
    await page.getByLabel('Время на оплату').fill('20');
    await app.screenshot('settings', { fullPage: true });
    await press('Сохранить');
    await expect
      .poll(() => office.call('office.settings', {}, 'manager'))
      .toMatchObject({ maintenance: true, claimTtlSeconds: 1200 });

    await open('Журнал действий');
    await expect(row(/Касса добавлена/)).toBeVisible();
    await app.screenshot('audit');
    await page.getByLabel('Действие').selectOption('booking.restock');
    await expect(page.getByRole('row')).toHaveCount(2);
    await press('Подробнее');
    await expect(dialog).toContainText('У дилера');
    await page.keyboard.press('Escape');

    await open('Обзор');
    await expect(page.getByRole('link', { name: /Резерв на исходе/ })).toBeVisible();
    await app.front('/front-api/app/preferences', { language: 'en', theme: 'dark' });
    await app.resize(1440, 900);
    await expect(page.getByRole('link', { name: 'Currencies with no deposit account 1' })).toBeVisible();
    await app.screenshot('overview-dark', { fullPage: true });
  });
  expect(app.pageErrors).toEqual([]);
});
