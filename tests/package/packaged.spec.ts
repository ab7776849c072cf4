import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { electronSwitches } from '../../scripts/setup/electron.mjs';
import { expect } from '../e2e/support/fixtures';
import { exec, expectQuote, expectServiceCommands, noDisplay, npm } from './support/commands';
import { test } from './support/release';

test.skip(process.platform !== 'linux', 'Knows the layout of the Linux package alone');

test("the app's own files are under 40 MB, with one system's native modules", async ({ release }) => {
  const resources = path.join(path.dirname(release.fused), 'resources');
  const files = readdirSync(resources, { recursive: true, encoding: 'utf8' });
  const bytes = files.reduce((sum, name) => sum + statSync(path.join(resources, name)).size, 0);
  console.log(`The app's own files: ${(bytes / 1e6).toFixed(1)} MB`);
  expect(bytes).toBeLessThan(40e6);
  const ours = expect.stringContaining(`linux-${process.arch}`);
  expect(files.filter((name) => name.endsWith('.node'))).toEqual([ours, ours, ours]);
});

test('the fused app cannot be made to run other code', async ({ release, folder }) => {
  const [off, on] = ['0'.charCodeAt(0), '1'.charCodeAt(0)];
  expect(await getCurrentFuseWire(release.fused)).toMatchObject({
    [FuseV1Options.RunAsNode]: off,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.OnlyLoadAppFromAsar]: on,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: on,
  });

  const [script, mark] = [path.join(folder, 'other.cjs'), path.join(folder, 'ran')];
  writeFileSync(script, `require('node:fs').writeFileSync(${JSON.stringify(mark)}, '')`);
  const env = { ...noDisplay, ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: `--require ${script}` };
  const args = [...electronSwitches, '--inspect=127.0.0.1:0', script, '--help'];
  const { stdout, stderr } = await exec(release.fused, args, { env });
  expect(stdout).toContain('Usage: obmen');
  expect(stderr).not.toContain('Debugger listening');
  expect(existsSync(mark)).toBe(false);
});

test("the fused app takes the service's commands, with no display", async ({ release, folder }) => {
  const { stdout } = await exec(release.fused, ['--version', ...electronSwitches], { env: noDisplay });
  expect(stdout).toMatch(/^\d+\.\d+\.\d+/);
  await expectServiceCommands(release.fused, folder, electronSwitches);
});

test('away from the checkout, it does a whole exchange on its embedded service', async ({
  release,
  launch,
}) => {
  const app = await launch({ executable: release.inspectable, config: { updateFeed: null } });
  const { page } = app;
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const fill = (label: string, text: string) => page.getByLabel(label, { exact: true }).fill(text);

  await expectQuote(page);
  await page.keyboard.press('Enter');
  await page.getByLabel('Номер карты').fill('4111 1111 1111 1111');
  await page.getByLabel('Эл. почта').fill('guest@example.com');
  await press('Создать заявку');
  await press('Я оплатил');
  await expect(page.getByRole('heading', { name: 'Ждём ваш перевод' })).toBeVisible();
  const uuid = page.url().slice(-36);

  await app.signIn('manager');
  await app.goto(`/desk/claims/${uuid}`);
  await press('Записать поступление');
  await fill('Сумма', '1000');
  await page.getByRole('dialog').getByLabel('Номер операции').fill('a'.repeat(64));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Отправьте деньги');
  await page.getByRole('dialog').getByLabel('Номер операции').fill('outgoing-1');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();

  expect(await app.call('claims.get', { params: { uuid } })).toMatchObject({ status: 'completed' });
  expect(await app.call('office.checkLedger', {})).toEqual({ ok: true, problems: [] });
  await app.goto('/about');
  await expect(page.getByText('Обновления выключены: не указан их источник')).toBeVisible();
  expect(app.pageErrors).toEqual([]);
});

test("its embedded service's worker threads write a workbook and read it", async ({ release, launch }) => {
  const app = await launch({ executable: release.inspectable, config: { updateFeed: null } });
  await app.signIn('manager');
  const { bytes: file } = await app.call('office.rateSheet', { query: { format: 'xlsx' } });
  expect(await app.call('office.previewRateSheet', { file })).toMatchObject({ changed: 0, unchanged: 80 });
});

test('with no office named, it connects to the built-in one', async ({ release, launch }) => {
  const app = await launch({ executable: release.inspectable, officeArgs: [] });
  await expectQuote(app.page);
  expect(await app.front('/front-api/app/state', undefined)).toMatchObject({
    office: { kind: 'server', address: release.office.url },
    updates: { stage: 'off', reason: 'unmanaged' },
  });
});

test("the workflow's start check passes on the fused app", async ({ release }) => {
  expect(await npm(['run', 'package:start', '--', release.fused])).toContain('signed its manager in');
});
