import { readFileSync } from 'node:fs';
import path from 'node:path';
import { listenForMail } from '../service/support/smtp';
import { expectAccessible } from './support/accessibility';
import type { App } from './support/app';
import { expect, test } from './support/fixtures';
import { keysOf } from './support/keys';

const CARD = '2200000000000004';

function hands({ page }: App) {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const link = (name: string) => page.getByRole('link', { name, exact: true }).first();
  const field = (name: string) => page.getByLabel(name, { exact: true });
  const heading = (name: string) => page.getByRole('heading', { name, exact: true });
  const keys = keysOf(page);
  const confirm = (name: string) =>
    keys.press(page.getByRole('dialog').getByRole('button', { name, exact: true }));
  return { page, keys, button, link, field, heading, confirm };
}

/** Answers the system's save dialog with the name that the app suggests, in `folder`. */
function saveInto(app: App, folder: string) {
  return app.electron.evaluate(({ dialog }, into) => {
    dialog.showSaveDialog = (async (_: unknown, { defaultPath }: { defaultPath: string }) => ({
      canceled: false,
      filePath: into + defaultPath.split(/[\\/]/).at(-1),
    })) as never;
  }, folder + path.sep);
}

test('a visitor signs up, confirms the address, changes the password and restores it @long', async ({
  launch,
  office,
}) => {
  const app = await launch({ office });
  const { page, keys, button, link, field, heading } = hands(app);
  const email = 'anna@example.com';
  const signIn = async (password: string) => {
    await keys.press(link('Войти'));
    await expect(heading('Вход')).toBeVisible();
    await keys.fill(field('Эл. почта'), email);
    await keys.fill(field('Пароль'), password);
    await keys.press(button('Войти'));
    await expect(button(/anna@example.com/)).toBeVisible();
  };

  await test.step('signing up says what to mend', async () => {
    await app.goto('/registerold?ref=NOSUCH');
    await keys.fill(field('Эл. почта'), ' Anna@Example.com ');
    await keys.fill(field('Пароль'), 'first password');
    await keys.press(button('Зарегистрироваться'));
    await expect(field('Код приглашения')).toHaveAccessibleDescription(/Такого кода приглашения нет/);
    await app.screenshot('register');
    await keys.fill(field('Код приглашения'), '');
    await keys.press(button('Зарегистрироваться'));
    await expect(page).toHaveURL('app://obmen/successfully');
    await expect(heading('Проверьте почту')).toBeVisible();
    await app.screenshot('successfully');
  });

  await test.step('the account works unconfirmed, and the link of its letter confirms it once', async () => {
    await signIn('first password');
    await app.goto('/account/settings');
    await expect(page.getByText('Не подтверждена')).toBeVisible();
    await expect(page.getByText('Этот сеанс')).toBeVisible();
    await expectAccessible(page);
    await app.screenshot('settings', { fullPage: true });
    await keys.press(link('Открыть ящик'));
    await expect(link('Подтвердить почту')).toBeVisible();
    await app.screenshot('mailbox');
    await keys.press(link('Подтвердить почту'));
    await expect(page.getByText('Почта подтверждена')).toBeVisible();
    await app.screenshot('verify');
    await page.reload();
    await expect(page.getByText('Ссылка не сработала')).toBeVisible();
    await keys.press(link('Открыть настройки'));
    await expect(page.getByText('Подтверждена', { exact: true })).toBeVisible();
  });

  await test.step('guest-only addresses lead home, and the public ones stay open', async () => {
    for (const route of ['/registerold', '/forgetold', '/recover', '/successfully']) {
      await app.goto(route);
      await expect(page).toHaveURL(/^app:\/\/obmen\/(\?|$)/);
    }
    await app.goto('/register');
    await expect(heading('Регистрация')).toBeVisible();
  });

  await test.step('another login is ended, and the password changed', async () => {
    await office.call('token.obtain', { body: { email, password: 'first password' } });
    await app.goto('/account/settings');
    await keys.press(page.getByRole('row', { name: /^node/ }).getByRole('button'));
    await expect(button('Завершить')).toHaveCount(1);

    await keys.fill(field('Текущий пароль'), 'not the one');
    await keys.fill(field('Новый пароль'), 'second password');
    await keys.press(button('Сменить пароль'));
    await expect(field('Текущий пароль')).toHaveAccessibleDescription('Текущий пароль не такой');
    await keys.fill(field('Текущий пароль'), 'first password');
    await keys.press(button('Сменить пароль'));
    await expect(page.getByText('Пароль изменён')).toBeVisible();
  });

  await test.step('a typed code restores it', async () => {
    await keys.press(link('Забыли пароль?'));
    await expect(button('Получить код')).toBeVisible();
    await app.screenshot('forget');
    await keys.press(button('Получить код'));
    await expect(page).toHaveURL('app://obmen/recover');
    const { results } = await office.call('mail.demoMailbox', {});
    await keys.fill(field('Код из письма'), ` ${results[0]!.code!.toLowerCase()}.`);
    await keys.fill(field('Новый пароль'), 'third password');
    await app.screenshot('recover');
    await keys.press(button('Сохранить пароль'));
    await expect(page.getByText('Все прежние сеансы завершены')).toBeVisible();
    await app.screenshot('reset-done');
    await signIn('third password');
  });

  await test.step('the settings switch language and theme', async () => {
    await app.goto('/account/settings');
    await keys.choose(page.getByRole('combobox', { name: 'Тема' }), 'dark');
    await keys.choose(page.getByRole('combobox', { name: 'Язык' }), 'en');
    await expect(heading('Settings')).toBeVisible();
    await expect
      .poll(() => page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches))
      .toBe(true);
    await app.resize(1024, 768);
    await app.screenshot('settings-dark');
  });
  expect(app.pageErrors).toEqual([]);
});

test('a customer saves a card, is paid to it, and keeps a receipt and a table', async ({
  launch,
  office,
  folder,
}) => {
  const app = await launch({ office });
  const { page, keys, button, field, confirm } = hands(app);
  const checkout = '/claim?from=USDTTRC20&to=SBERRUB&give=1000';
  await app.resize(1024, 768);
  await app.signIn('customer');
  await saveInto(app, folder);

  await test.step('a card is saved at checkout, and a wallet on the page', async () => {
    await app.goto(checkout);
    await keys.fill(field('Номер карты'), CARD);
    await keys.toggle(field('Сохранить для следующих обменов'));
    await app.screenshot('checkout-new');
    await keys.press(button('Создать заявку'));
    await expect(page).toHaveURL(/\/claim\/[0-9a-f-]{36}/);
    await expect.poll(() => app.call('cards.list', {})).toHaveLength(2);

    await keys.press(button(/customer@example.com/));
    await page.getByRole('menu').waitFor();
    for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
    await keys.press(button('Добавить'));
    await keys.choose(page.getByRole('combobox', { name: 'Валюта' }), 'USDTTRC20');
    await keys.fill(
      page.getByRole('dialog').getByRole('textbox').first(),
      'TYPG8VeuoVAh2hP7Vfw6ww7vK98nvXXXUG',
    );
    await keys.fill(field('Название'), 'Кошелёк');
    await expectAccessible(page);
    await app.screenshot('card-dialog');
    await confirm('Сохранить');
    await expect(page.getByRole('listitem').filter({ hasText: 'Кошелёк' })).toContainText('TYPG •••• XXUG');
    await expectAccessible(page);
    await app.screenshot('cards');
    await keys.press(button(/Удалить: Кошелёк/));
    await confirm('Удалить');
    await expect(page.getByRole('listitem').filter({ hasText: 'Кошелёк' })).toBeHidden();
  });

  await app.goto(checkout);
  await keys.choose(page.getByRole('combobox', { name: 'Сохранённые реквизиты' }), '•••• 0004');
  await app.screenshot('checkout-saved');
  await keys.press(button('Создать заявку'));
  await expect(page).toHaveURL(/\/claim\/[0-9a-f-]{36}/);
  const params = { uuid: page.url().split('/').at(-1)! };

  await office.call('desk.receive', { params, body: { amount: '1000', reference: 'in-1' } }, 'cashier');
  const { number, payout } = await office.call(
    'desk.payOut',
    { params, body: { reference: 'out-1' } },
    'cashier',
  );
  expect(payout?.account).toBe(CARD);
  await expect(button('Квитанция в PDF')).toBeVisible();

  await app.goto('/account/orders');
  await expect(page.getByRole('row', { name: `№ ${number} ` })).toContainText('Выполнена');
  await expectAccessible(page);
  await app.screenshot('orders');

  await keys.choose(page.getByRole('combobox', { name: 'Статус' }), 'completed');
  await expect(page).toHaveURL('app://obmen/account/orders?status=completed');
  await expect(page.getByRole('table')).not.toContainText('Ожидает оплаты');
  const saved = (name: string) => readFileSync(path.join(folder, name), 'utf8');
  await keys.press(button('CSV'));
  await expect(() =>
    expect(saved('claims.csv')).toContain('Выполнена;1000,000000;USDTTRC20;91082,50'),
  ).toPass();
  await keys.press(button(`Квитанция по заявке № ${number} в PDF`));
  await expect(() => expect(saved(`claim-${number}.pdf`)).toMatch(/^%PDF/)).toPass();

  await keys.press(button(`Повторить заявку № ${number}`));
  await expect(page).toHaveURL(/\/\?from=USDTTRC20&to=SBERRUB&give=1000\b/);
  expect(app.pageErrors).toEqual([]);
});

test('a manager sets up mail, finds a customer, and adds and removes a cashier', async ({ launch }) => {
  const smtp = await listenForMail();
  const app = await launch();
  const { page, keys, button, field, confirm } = hands(app);
  await app.resize(1024, 768);
  await app.signIn('manager');
  await app.call('users.signUp', { body: { email: 'anna@example.com', password: 'first password' } });

  await test
    .step('a waiting letter goes once the server is right', async () => {
      await app.goto('/office/mail');
      const letter = page.getByRole('row', { name: /anna@example.com/ });
      await expect(letter).toContainText('Ждёт');
      await keys.fill(field('Сервер'), smtp.settings.host);
      await keys.choose(page.getByRole('combobox', { name: 'Шифрование' }), 'none');
      await keys.fill(field('Порт'), String(smtp.settings.port));
      await keys.fill(field('Адрес отправителя'), smtp.settings.sender);
      await keys.fill(field('Логин'), smtp.settings.username);
      await keys.fill(field('Пароль'), 'mistyped');
      await keys.press(button('Сохранить'));
      await expect(letter).toContainText('Сервер не принял логин или пароль');
      await expectAccessible(page);
      await app.screenshot('mail', { fullPage: true });

      await keys.fill(field('Пароль'), smtp.settings.password);
      await keys.press(button('Сохранить'));
      await expect(letter).toContainText('Отправлено');
      await expect(field('Пароль')).toBeEmpty();
      await keys.press(button('Пробное письмо'));
      await confirm('Отправить');
      await expect(page.getByText('Сервер принял письмо')).toBeVisible();
      expect(smtp.letters.map(({ subject }) => subject)).toEqual(
        expect.arrayContaining(['Подтвердите почту', 'Проверка почты']),
      );
    })
    .finally(smtp.stop);

  const menu = page.getByRole('navigation', { name: 'Управление' });
  await keys.follow(menu, 'Клиенты');
  await expect(page.getByRole('table')).toContainText('customer@example.com');
  await app.screenshot('customers');
  await keys.fill(page.getByRole('searchbox'), 'ANNA@EXAMPLE.COM');
  await expect(page.getByRole('row')).toHaveText([/Оборот/, /anna@example.com.*Почта не подтверждена/]);

  await keys.follow(menu, 'Сотрудники');
  await keys.press(button('Добавить сотрудника'));
  await keys.fill(field('Эл. почта'), 'boris@example.com');
  await keys.fill(field('Пароль'), 'told in person');
  await app.screenshot('staff-dialog');
  await confirm('Добавить');
  const boris = page.getByRole('row', { name: /boris@example.com/ });
  await expect(boris).toContainText('Кассир');
  await keys.press(boris.getByRole('button', { name: 'Изменить сотрудника' }));
  await keys.fill(field('Имя в чеках'), 'Борис');
  await field('Должность').selectOption({ label: 'Бухгалтер' });
  await confirm('Сохранить');
  await expect(boris).toContainText(/Борис.*Бухгалтер/);
  await expectAccessible(page);
  await app.screenshot('staff');
  await keys.press(boris.getByRole('button', { name: 'Снять права' }));
  await confirm('Снять права');
  await expect(boris).toBeHidden();
  await keys.press(page.getByRole('row', { name: /Это вы/ }).getByRole('button', { name: 'Снять права' }));
  await confirm('Снять права');
  await expect(page.getByRole('dialog')).toContainText('Это последний управляющий');
  expect(app.pageErrors).toEqual([]);
});
