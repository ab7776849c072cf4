import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expectAccessible } from './support/accessibility';
import type { App } from './support/app';
import { expect, test } from './support/fixtures';

const boundsOf = ({ electron }: App) =>
  electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getBounds());
const menuOf = ({ electron }: App) =>
  electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items.map(({ label }) => label));

test('the menu leads to About, which needs no office and saves diagnostics with no secret', async ({
  launch,
  office,
  folder,
}) => {
  const app = await launch({ office });
  const { page } = app;
  await app.signIn('customer', { persistent: true });
  const { access } = await office.call('token.obtain', {
    body: { email: 'customer@example.com', password: 'demo-password' },
  });
  appendFileSync(path.join(app.data, 'logs', 'main.log'), `A stray line: ${access} 4111 1111 1111 1111\n`);
  await office.stop();

  expect(await menuOf(app)).toContain('Правка');
  await app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('about')!.click());
  await expect(page.getByText('Обновления выключены: не указан их источник')).toBeVisible();
  await expectAccessible(page);
  await app.screenshot('about');
  await page.getByRole('button', { name: 'English' }).click();
  await expect.poll(() => menuOf(app)).toContain('Edit');

  const file = path.join(folder, 'diagnostics.json');
  await app.electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, file);
  await page.getByRole('button', { name: 'Save diagnostics' }).click();
  await expect(page.getByText(`Saved to ${file}`)).toBeVisible();
  const saved = readFileSync(file, 'utf8');
  expect(JSON.parse(saved)).toMatchObject({
    office: { name: office.url },
    session: { status: 'signed_in' },
    logs: { main: expect.arrayContaining(['A stray line: [secret] [number]']) },
  });
  expect(saved).not.toMatch(/eyJ|demo-password|customer@/);
  expect(app.pageErrors).toEqual([]);
});

test('the window comes back where it was, or onto a display that is still there', async ({
  launch,
  office,
}) => {
  const app = await launch({ office });
  const moved = { x: 120, y: 90, width: 900, height: 640 };
  await app.electron.evaluate(
    ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0]!.setBounds(to),
    moved,
  );
  await expect.poll(() => boundsOf(app)).toEqual(moved);
  await app.restart();
  expect(await boundsOf(app)).toEqual(moved);

  await app.stop();
  writeFileSync(
    path.join(app.data, 'window.json'),
    JSON.stringify({ ...moved, x: 30_000, maximized: false }),
  );
  await app.start();
  const area = await app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  expect(await boundsOf(app)).toMatchObject({ width: 900, x: area.x + Math.floor((area.width - 900) / 2) });
});
