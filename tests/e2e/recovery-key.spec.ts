import path from 'node:path';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

const owner = { email: 'owner@example.com', password: 'a long password' };
const ownOffice = { officeArgs: [], config: { own: true } };

test('a backup and its recovery key bring an office to a new computer, with no command', async ({
  launch,
}) => {
  const old = await launch(ownOffice);
  await old.front('/front-api/first-start/manager', owner);
  await old.front('/front-api/auth/login', { ...owner, persistent: false });
  const { id, recoveryKey } = await old.call('office.makeRecoveryKey', {
    body: { password: owner.password },
  });
  await old.call('office.confirmRecoveryKey', { query: {}, body: { recoveryKey } });
  const { name } = await old.call('office.backUp', { query: {} });
  await expect(old.front('/front-api/first-start/restore', { recoveryKey })).rejects.toThrow('forbidden');
  await old.stop();

  const app = await launch(ownOffice);
  const { page } = app;
  await app.electron.evaluate(
    ({ dialog }, file) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] });
    },
    path.join(old.data, 'office', 'backups', name),
  );
  await page.getByRole('button', { name: 'Восстановить из копии' }).click();
  const choose = page.getByRole('button', { name: 'Выбрать копию' });
  await choose.click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(`Нужен ключ восстановления ${id}`, {
    timeout: 20_000,
  });
  await expectAccessible(page);
  await app.screenshot('restore');
  await page.getByLabel('Ключ восстановления').fill(recoveryKey.toLowerCase());
  await choose.click();
  await page.waitForURL('**/login');
  await app.front('/front-api/auth/login', { ...owner, persistent: false });
  expect((await app.call('office.backups', {})).recoveryKey).toMatchObject({ id });
  expect(app.pageErrors).toEqual([]);
});
