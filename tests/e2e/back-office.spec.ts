import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { keysOf } from './support/keys';

test('a manager runs the back office by keyboard alone, on a small screen @long', async ({
  launch,
  office,
}) => {
  test.slow();
  const app = await launch({ office });
  const { page } = app;
  await app.signIn('manager');
  await app.resize(1024, 768);
  await app.goto('/office');

  const menu = page.getByRole('navigation', { name: 'Управление' });
  const dialog = page.getByRole('dialog');
  const keys = keysOf(page);
  const open = async (entry: string, tab?: string) => {
    await keys.follow(menu, entry, tab);
    await expect(page.getByRole('heading', { level: 1, name: tab ?? entry })).toBeVisible();
  };
  const press = (name: string) => keys.press(page.getByRole('button', { name, exact: true }).first());
  const row = (name: RegExp) => page.getByRole('row', { name });
  async function submit(name: string) {
    await keys.press(dialog.getByRole('button', { name, exact: true }).last());
    await expect(dialog).toBeHidden();
  }

  await test.step('the whole menu is in sight', async () => {
    await expect(menu.getByRole('link', { name: 'Возможности' })).toBeInViewport();
    expect.soft(await menu.evaluate((nav) => nav.scrollHeight - nav.clientHeight)).toBe(0);
    await expectAccessible(page);
  });

  await test.step('a restock reaches the statement, and the ledger agrees', async () => {
    await open('Деньги', 'Закупки и расходы');
    await press('Закупка');
    await keys.choose(dialog.getByLabel('Откуда'), 'SBERRUB');
    await keys.fill(dialog.getByLabel('Ушло'), '930 000');
    await keys.choose(dialog.getByLabel('Куда', { exact: true }), 'USDTTRC20');
    await keys.fill(dialog.getByLabel('Пришло'), '1000');
    await expect(dialog).toContainText('проверьте суммы');
    await keys.fill(dialog.getByLabel('Пришло'), '10000');
    await keys.fill(dialog.getByLabel('Примечание'), 'У дилера');
    await submit('Записать');
    await expect(row(/Закупка.*5\s000/)).toBeVisible();

    await open('Деньги', 'Резервы');
    await press('Сверить учёт');
    await expect(page.getByText('Учёт сходится')).toBeVisible();
    await keys.press(page.getByRole('link', { name: 'Tether TRC-20' }));
    await expect(row(/Закупка.*\+10\s000.*260\s000/)).toBeVisible();
    await press('Внести или изъять');
    await keys.press(dialog.getByRole('radio', { name: 'Изъять' }));
    await keys.fill(dialog.getByLabel('Сумма'), '250000');
    await keys.fill(dialog.getByLabel('Причина'), 'В холодный кошелёк');
    await submit('Изъять');
    await expect(page.getByText('Мало', { exact: true })).toBeVisible();
  });

  await test.step('a currency from the catalogue gets a deposit account, and one without any is flagged', async () => {
    await open('Обменник', 'Валюты');
    await press('Добавить валюту');
    await keys.press(dialog.getByRole('button', { name: 'Из каталога' }));
    await page.getByRole('combobox', { name: 'Поиск' }).fill('т-банк');
    await page.keyboard.press('Enter');
    await submit('Добавить');
    await press('Изменить');
    await keys.fill(dialog.getByLabel('Название', { exact: true }), 'Карта');
    await submit('Сохранить');
    await expect(page.getByRole('heading', { name: 'Карта' })).toBeVisible();
    await keys.press(page.getByRole('link', { name: 'Открыть счета' }));
    await press('Добавить счёт');
    await keys.fill(dialog.getByLabel('Номер карты'), '2200000000000004');
    await submit('Добавить');
    await expect(row(/2200 0000 0000 0004/)).toBeVisible();
    await open('Деньги', 'Счета');
    await keys.press(page.getByRole('link', { name: /Биткоин/ }));
    await press('Заморозить');
    await expect(page.getByText('Заморожен', { exact: true })).toBeVisible();
    await open('Обменник', 'Валюты');
    await expect(page.getByText('Клиентам некуда платить: Биткоин')).toBeVisible();
    // The button is disabled once its row is at the top.
    await press('Выше: Сбербанк');
    await expect(page.getByRole('row').nth(1)).toContainText('Сбербанк');
    await expect(page.getByRole('row').nth(1)).toBeFocused();
    await expectAccessible(page);
  });

  await test.step('a cashier is hired and let go, and a backup is made', async () => {
    await open('Сотрудники');
    await press('Добавить сотрудника');
    await keys.fill(dialog.getByLabel('Эл. почта'), 'a@example.com');
    await keys.fill(dialog.getByLabel('Пароль', { exact: true }), 'a long first password');
    await submit('Добавить');
    await keys.press(row(/^a@example/).getByRole('button', { name: 'Снять права' }));
    await submit('Снять права');
    await expect(row(/^a@example/)).toBeHidden();
    await expect(page.locator('tr:focus')).toBeVisible();

    await open('Обслуживание', 'Резервные копии');
    await press('Сделать копию');
    await expect(row(/Вручную/)).toBeVisible();
    await open('Обслуживание', 'Состояние');
    await expect(row(/^Резервные копии/)).toContainText('В порядке');
  });

  await test.step('a branch, maintenance, and the trail of it all', async () => {
    await open('Обменник', 'Отделения и кассы');
    await press('Добавить отделение');
    await keys.fill(dialog.getByLabel('Название отделения'), 'У вокзала');
    await keys.fill(dialog.getByLabel('Адрес'), 'Вокзальная, 2');
    await submit('Добавить');
    await keys.press(
      page.getByRole('region', { name: 'У вокзала' }).getByRole('button', { name: 'Добавить кассу' }),
    );
    await submit('Сохранить');
    await expect(page.getByRole('table', { name: 'У вокзала' })).toContainText('Касса 1');

    await open('Обменник', 'Настройки');
    await keys.toggle(page.getByLabel('Идут технические работы'));
    await keys.fill(page.getByLabel('Время на оплату'), '20');
    await office.call('office.changeSettings', { body: { legalName: 'By a colleague' } }, 'manager');
    await expect(page.getByLabel('Юридическое название')).toHaveValue('By a colleague');
    await expect(page.getByLabel('Время на оплату')).toBeFocused();
    await expect(page.getByText('Не сохранено')).toBeInViewport();
    await press('Сохранить');
    await expect
      .poll(() => office.call('office.settings', {}, 'manager'))
      .toMatchObject({ maintenance: true, claimTtlSeconds: 1200, legalName: 'By a colleague' });
    await expect(page.getByText('Не сохранено')).toBeHidden();

    await open('Сотрудники', 'Журнал действий');
    await expect(row(/Касса добавлена/)).toBeVisible();
    await keys.press(row(/Операция: закупка/).getByRole('button', { name: 'Подробнее' }));
    await expect(dialog).toContainText(/Ушло930\s000\s₽.*ПримечаниеУ дилера/);
    await submit('Все записи об этом');
    await expect(page.getByRole('row')).toHaveCount(2);

    await open('Обзор');
    await expect(page.getByRole('link', { name: /Резерв на исходе/ })).toBeVisible();
    await app.front('/front-api/app/preferences', { language: 'en', theme: 'dark' });
    await app.resize(1440, 900);
    await expect(page.getByRole('link', { name: 'Currencies with no deposit account 1' })).toBeVisible();
  });
  expect(app.pageErrors).toEqual([]);
});
