import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { KEYCHAIN_SERVICE } from '#shared/sealing/lock';
import { expect, test } from './support/fixtures';

test('the key moves to the keychain, and the recovery key opens an office whose keychain has lost it', async ({
  launch,
}) => {
  test.skip(process.platform !== 'linux', "Only Linux has a keychain of the tests' own");
  const app = await launch();
  const { executablePath, args, env } = app.command;
  const spares = () => readdirSync(path.join(app.data, 'demo')).filter((name) => name.endsWith('.key'));
  await app.signIn('manager');
  const [id] = /[\da-f]{16}/.exec(spares()[0]!)!;
  const paper = await app.call('office.makeRecoveryKey', { body: { password: 'demo-password' } });
  await app.call('office.confirmRecoveryKey', { query: {}, body: { recoveryKey: paper.recoveryKey } });
  await expect.poll(spares).toEqual([]);
  await app.stop();

  const manager = [...args, 'manager', '--email', 'owner@example.com'];
  expect(String(execFileSync(executablePath, manager, { env, input: 'a long password' }))).toMatch(
    'is a manager',
  );

  execFileSync('secret-tool', ['clear', 'service', KEYCHAIN_SERVICE, 'account', id], { env });
  await app.start();
  const { page } = app;
  await page.getByRole('button', { name: 'Попробовать снова' }).click();
  await expect(page.getByRole('alert')).toContainText('по-прежнему не найден');
  const field = page.getByLabel(`Ключ восстановления ${paper.id}`);
  await field.fill(paper.recoveryKey.slice(0, -1));
  await page.getByRole('button', { name: 'Открыть обменник' }).click();
  await expect(page.getByText('а введено 57')).toBeVisible();
  await app.screenshot('locked');
  await field.fill(paper.recoveryKey.toLowerCase());
  await page.getByRole('button', { name: 'Открыть обменник' }).click();
  await expect(page.locator('form dl dd').first()).toBeVisible();
  await expect.poll(spares).toEqual([]);
  expect(app.pageErrors).toEqual([]);
});
