import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { App } from './support/app';
import { confirm, expectSums } from './support/desk';
import { expect, test } from './support/fixtures';
import { keysOf } from './support/keys';

const owner = { email: 'owner@example.com', password: 'a long password' };

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name, level: 1 });
const configOf = (app: App) => JSON.parse(readFileSync(path.join(app.data, 'config.json'), 'utf8'));

test('an owner goes from a fresh install to the first real deal, with a restart halfway', async ({
  launch,
}) => {
  test.slow();
  const app = await launch({ officeArgs: [] });
  await app.resize(1024, 768);
  async function leave(step: string) {
    await app.screenshot(step, { fullPage: true });
    await keysOf(app.page).press(button(app.page, 'Дальше'));
  }

  await test.step('the choice, the manager and the office', async () => {
    const { page } = app;
    const keys = keysOf(page);
    await expect(heading(page, 'С чего начнём?')).toBeVisible();
    await expectAccessible(page);
    await app.screenshot('choice');
    await keys.press(button(page, /Открыть свой обменник/));
    await keys.fill(page.getByLabel('Эл. почта'), 'Owner@Example.com ');
    await keys.fill(page.getByLabel('Пароль', { exact: true }), owner.password);
    await keys.fill(page.getByLabel('Пароль ещё раз'), owner.password);
    await leave('manager');
    await keys.fill(page.getByLabel('Название обменника'), 'На Невском');
    await keys.fill(page.getByLabel('Адрес'), 'Петербург, Невский проспект, 1');
    await keys.reach(page.getByLabel('Часовой пояс'));
    await page.keyboard.type('Europe/Mosc');
    await expect(page.getByLabel('Часовой пояс')).toHaveValue('Europe/Moscow');
    await leave('office');
    for (const name of ['Наличные доллары', 'Сбербанк', 'Tether TRC-20'])
      await keys.toggle(page.getByLabel(name));
    await leave('currencies');
    await expect(heading(page, 'Сегодняшние курсы')).toBeVisible();
    expect(configOf(app)).toEqual({ own: true });
  });

  await test.step('after a restart nobody else can become the manager, and the wizard resumes', async () => {
    await app.restart();
    await app.resize(1024, 768);
    const { page } = app;
    const keys = keysOf(page);
    await expect(heading(page, 'Обменник ещё не настроен')).toBeVisible();
    await expect(
      app.front('/front-api/first-start/manager', { ...owner, email: 'other@example.com' }),
    ).rejects.toThrow('уже есть управляющий');
    await expect(app.front('/front-api/first-start/choose', { kind: 'demo' })).rejects.toThrow('forbidden');
    await keys.press(page.getByRole('link', { name: 'Войти' }));
    await keys.fill(page.getByLabel('Эл. почта'), owner.email);
    await keys.fill(page.getByLabel('Пароль', { exact: true }), owner.password);
    await page.keyboard.press('Enter');

    await keys.fill(page.getByLabel('1 USD стоит'), '93');
    await keys.fill(page.getByLabel('1 USDT стоит'), '92,5');
    await keys.press(button(page, 'Назад'));
    await keys.press(button(page, 'Другие наличные'));
    await page.getByRole('combobox', { name: 'Поиск' }).fill('узбек');
    await page.keyboard.press('Enter');
    await expect(page.getByLabel('Узбекский сум')).toBeChecked();
    await keys.toggle(page.getByLabel('Узбекский сум'));
    await leave('currencies');
    await expect(page.getByLabel('1 USDT стоит')).toHaveValue('92,5');
    await keys.fill(page.getByLabel('Спрашивать документ'), '40000');
    await keys.fill(page.getByLabel('Ваша маржа'), '2');
    await expect(page.getByText(/1\sUSD = 91,14\sRUB/).first()).toBeVisible();
    await expect(page.getByText(/1\sUSD = 94,86\sRUB/)).toBeVisible();
    await leave('rates');
    const group = (name: string) => page.getByRole('group', { name });
    await keys.fill(group('Наличные рубли').getByLabel('В кассе'), '500 000');
    await keys.fill(group('Наличные доллары').getByLabel('В кассе'), '3000');
    await keys.fill(group('Сбербанк').getByLabel('Резерв'), '300000');
    await keys.fill(group('Сбербанк').getByLabel('Номер карты'), '2200 0000 0000 0004');
    await expectAccessible(page);
    await app.screenshot('money', { fullPage: true });
    await keys.press(button(page, 'Открыть обменник'));
    await expect(heading(page, '«На Невском» открыт')).toBeVisible();
    await expect(button(page, 'Создать ключ')).toBeVisible();
    await app.screenshot('opened');
  });

  await test.step('the first deal reaches the overview', async () => {
    const { page } = app;
    const keys = keysOf(page);
    await keys.press(page.getByRole('link', { name: 'В кассу' }));
    await expect(page.getByLabel('Клиент отдаёт')).toBeFocused();
    await page.keyboard.type('100');
    await app.screenshot('deal');
    await expectSums(page, 100, 9114);
    await confirm(page, 1);
    await keys.press(page.getByRole('link', { name: 'Управление' }));
    await expect(page.getByRole('row', { name: /Наличные доллары.*9\s300.*186/ })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Валюты без реквизитов 1' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'К калькулятору' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'К счёту' })).toBeHidden();
    await expect(page.getByRole('link', { name: 'В кассу' })).toBeHidden();
    await expect(page.getByRole('link', { name: 'Лояльность' })).toBeHidden();
    await app.screenshot('first-overview', { fullPage: true });
  });

  await test.step('a look at the demo loses nothing', async () => {
    const { page } = app;
    const keys = keysOf(page);
    await keys.follow(page.getByRole('navigation', { name: 'Управление' }), 'Обменник');
    await keys.press(page.getByRole('link', { name: 'Сменить обменник' }));
    await keys.press(button(page, /Попробовать демо/));
    await expect(page.getByText('Биткоин').first()).toBeVisible();
    expect(configOf(app)).toEqual({ demo: true });
    await keys.press(page.getByRole('link', { name: 'Сменить обменник' }));
    await keys.press(button(page, /Открыть свой обменник/));
    await expect(page.getByRole('banner')).toContainText('На Невском');
    await app.front('/front-api/auth/login', { ...owner, persistent: false });
    expect(await app.call('calculator.reserves', {})).toContainEqual(
      expect.objectContaining({ currency: 'CASHUSD', available: '3100.00' }),
    );
  });
  expect(app.pageErrors).toEqual([]);
});

test('with no display the executable makes a manager, serves and backs up; a desk connects and gets the wizard', async ({
  launch,
  folder,
}) => {
  const host = new App(path.join(folder, 'host'), { officeArgs: [] });
  const { executablePath, args } = host.command;
  const env = { PATH: process.env.PATH, HOME: folder };
  const run = (words: string[], input = '') =>
    spawnSync(executablePath, [...args, ...words], { env, input, encoding: 'utf8', timeout: 60_000 });

  expect(run(['manager', '--email', owner.email], 'short\n')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('password'),
  });
  expect(run(['manager', '--email', owner.email], `${owner.password}\n`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(path.join(host.data, 'office')),
  });

  const server = spawn(executablePath, [...args, 'serve', '--port', '0'], { env });
  const exited = once(server, 'exit');
  try {
    const url = /^listening on (\S+)/.exec(String(await once(server.stdout, 'data')))![1]!;
    expect(existsSync(run(['backup']).stdout.trim())).toBe(true);

    const app = await launch({ officeArgs: [], config: { requestTimeoutSeconds: 30 } });
    const { page } = app;
    const keys = keysOf(page);
    await keys.press(button(page, /Подключиться к серверу/));
    await keys.fill(page.getByLabel('Адрес сервера'), ` ${new URL(url).host}/api/v1/`);
    await page.keyboard.press('Enter');
    await expect(heading(page, 'Обменник ещё не настроен')).toBeVisible();
    expect(configOf(app)).toEqual({ requestTimeoutSeconds: 30, api: url });
    await app.screenshot('not-set-up');
    await app.front('/front-api/auth/login', { ...owner, persistent: false });
    await expect(heading(page, 'Ваш обменник')).toBeVisible();

    await test.step("an office with no cash has none of the till's keys, and can still choose a printer", async () => {
      const branch = { name: 'Главное', address: 'Невский, 1', timeZone: 'Europe/Moscow', hours: '' };
      const directions = [{ from: 'USDTTRC20', to: 'SBERRUB' }];
      await app.call('founding.found', {
        body: {
          office: { name: 'Без наличных', baseCurrency: 'RUB', branch, till: { name: 'Касса 1' } },
          currencies: ['USDTTRC20', 'SBERRUB'],
          bookRates: { USDT: '92.5' },
          dealing: { directions, margin: '2', min: '1000', max: '1000000' },
          money: {},
        },
      });
      await app.goto('/desk');
      const hotkeys = page.getByRole('group', { name: 'Горячие клавиши' }).getByRole('button');
      await expect(hotkeys).toHaveText([/Заявки/, /Принтер/]);
    });
  } finally {
    server.kill('SIGTERM');
  }
  expect(await exited).toEqual([0, null]);
});

test('a kiosk cannot be turned to another office', async ({ launch }) => {
  const app = await launch({ officeArgs: [], args: ['--kiosk'] });
  await button(app.page, 'Другой обмен').click();
  await expect(heading(app.page, 'Киоск не подключён к обменнику')).toBeVisible();
  await app.screenshot('kiosk');
  await expect(app.front('/front-api/first-start/choose', { kind: 'demo' })).rejects.toThrow('forbidden');
});
