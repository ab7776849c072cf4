import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { App } from './support/app';
import { confirm, expectSums } from './support/desk';
import { expect, test } from './support/fixtures';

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
    await button(app.page, 'Дальше').click();
  }

  await test.step('the choice, the manager and the office', async () => {
    const { page } = app;
    await expect(heading(page, 'С чего начнём?')).toBeVisible();
    await expectAccessible(page);
    await app.screenshot('choice');
    await button(page, /Открыть свой обменник/).click();
    await expect(page.getByText('obmen serve --host')).toBeVisible();
    await page.getByLabel('Эл. почта').fill('Owner@Example.com ');
    await page.getByLabel('Пароль', { exact: true }).fill(owner.password);
    await page.getByLabel('Пароль ещё раз').fill(owner.password);
    await leave('manager');
    await page.getByLabel('Название обменника').fill('На Невском');
    await page.getByLabel('Адрес').fill('Петербург, Невский проспект, 1');
    await page.getByLabel('Часовой пояс').selectOption('Europe/Moscow');
    await leave('office');
    for (const name of ['Наличные доллары', 'Сбербанк', 'Tether TRC-20']) await page.getByLabel(name).check();
    await leave('currencies');
    await expect(heading(page, 'Сегодняшние курсы')).toBeVisible();
    expect(configOf(app)).toEqual({ own: true });
  });

  await test.step('after a restart nobody else can become the manager, and the wizard resumes', async () => {
    await app.restart();
    await app.resize(1024, 768);
    const { page } = app;
    await expect(heading(page, 'Обменник ещё не настроен')).toBeVisible();
    await expect(
      app.front('/front-api/first-start/manager', { ...owner, email: 'other@example.com' }),
    ).rejects.toThrow('уже есть управляющий');
    await expect(app.front('/front-api/first-start/choose', { kind: 'demo' })).rejects.toThrow('forbidden');
    await page.getByRole('link', { name: 'Войти' }).click();
    await page.getByLabel('Эл. почта').fill(owner.email);
    await page.getByLabel('Пароль', { exact: true }).fill(owner.password);
    await page.keyboard.press('Enter');

    await page.getByLabel('1 USD стоит').fill('93');
    await page.getByLabel('1 USDT стоит').fill('92,5');
    await leave('rates');
    await page.getByLabel('Ваша маржа').fill('2');
    await expect(page.getByText(/1\sUSD = 91,14\sRUB/).first()).toBeVisible();
    await leave('directions');
    const group = (name: string) => page.getByRole('group', { name });
    await group('Наличные рубли').getByLabel('В кассе').fill('500 000');
    await group('Наличные доллары').getByLabel('В кассе').fill('3000');
    await group('Сбербанк').getByLabel('Резерв').fill('300000');
    await group('Сбербанк').getByLabel('Номер карты').fill('2200 0000 0000 0004');
    await expectAccessible(page);
    await app.screenshot('money', { fullPage: true });
    await button(page, 'Открыть обменник').click();
    await expect(heading(page, '«На Невском» открыт')).toBeVisible();
    await app.screenshot('opened');
  });

  await test.step('the first deal reaches the overview', async () => {
    const { page } = app;
    await page.getByRole('link', { name: 'Открыть смену' }).click();
    await page.getByLabel('Итого RUB').fill('500000');
    await page.getByLabel('Итого USD').fill('3000');
    await page.keyboard.press('Control+Enter');
    await expect(page.getByLabel('Клиент отдаёт')).toBeFocused();
    await page.keyboard.type('100');
    await app.screenshot('deal');
    await expectSums(page, 100, 9114);
    await confirm(page, 1);
    await page.getByRole('link', { name: 'Управление' }).click();
    await expect(page.getByRole('row', { name: /Наличные доллары.*9\s300.*186/ })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Валюты без реквизитов 1' })).toBeVisible();
    await app.screenshot('first-overview', { fullPage: true });
  });

  await test.step('a look at the demo loses nothing', async () => {
    const { page } = app;
    await page.getByRole('link', { name: 'Настройки' }).click();
    await page.getByRole('link', { name: 'Сменить обменник' }).click();
    await button(page, /Попробовать демо/).click();
    await expect(page.getByText('Биткоин').first()).toBeVisible();
    expect(configOf(app)).toEqual({ demo: true });
    await page.getByRole('link', { name: 'Сменить обменник' }).click();
    await button(page, /Открыть свой обменник/).click();
    await expect(page.getByRole('banner')).toContainText('На Невском');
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
    await button(page, /Подключиться к серверу/).click();
    await page.getByLabel('Адрес сервера').fill(` ${new URL(url).host}/api/v1/`);
    await page.keyboard.press('Enter');
    await expect(heading(page, 'Обменник ещё не настроен')).toBeVisible();
    expect(configOf(app)).toEqual({ requestTimeoutSeconds: 30, api: url });
    await app.screenshot('not-set-up');
    await app.front('/front-api/auth/login', { ...owner, persistent: false });
    await expect(heading(page, 'Ваш обменник')).toBeVisible();
  } finally {
    server.kill('SIGTERM');
  }
  expect(await exited).toEqual([0, null]);
});

test('a kiosk cannot be turned to another office', async ({ launch }) => {
  const app = await launch({ officeArgs: [], args: ['--kiosk'] });
  await button(app.page, /Коснитесь/).click();
  await expect(heading(app.page, 'Киоск не подключён к обменнику')).toBeVisible();
  await app.screenshot('kiosk');
  await expect(app.front('/front-api/first-start/choose', { kind: 'demo' })).rejects.toThrow('forbidden');
});
