import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from './support/fixtures';

test('a cost in the profit report opens its entry, and a position gets a limit', async ({
  launch,
  office,
}) => {
  const paid = { currency: 'SBERRUB', amount: '1234' };
  const body = { kind: 'expense', category: 'security', paid, note: 'Пультовая охрана' } as const;
  await office.call('office.book', { body }, 'manager');
  const app = await launch({ office });
  const { page } = app;
  await app.signIn('manager');
  await app.goto('/office/reports');

  await page.getByRole('link', { name: 'Охрана и инкассация' }).click();
  await expect(page.getByRole('row', { name: /Пультовая охрана.*1\s234/ })).toBeVisible();

  await page.goBack();
  await page.getByRole('radio', { name: 'Позиция' }).click();
  await page.getByRole('row', { name: /^BTC/ }).getByRole('button').click();
  await page.getByRole('textbox', { name: 'Лимит' }).fill('0,5');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Позиция за лимитом: BTC')).toBeVisible();
});

test('a report saves as an A4 page without the app around it, and the journal for hledger', async ({
  launch,
  office,
}) => {
  const app = await launch({ office });
  const { page } = app;
  await app.signIn('manager');
  async function save(format: string) {
    const file = path.join(app.data, `saved.${format}`);
    await app.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, file);
    await page.getByRole('button', { name: format }).click();
    await expect.poll(() => statSync(file, { throwIfNoEntry: false })?.size).toBeGreaterThan(0);
    return file;
  }

  await app.goto('/office/reports/turnover?asset=BTC');
  await expect(page.getByRole('table')).toBeVisible();
  const pdf = await save('PDF');
  if (process.platform === 'linux') {
    expect(execFileSync('pdfinfo', [pdf], { encoding: 'utf8' })).toContain('(A4)');
    const text = execFileSync('pdftotext', [pdf, '-'], { encoding: 'utf8' });
    expect(text).toMatch(/^Обороты · .* · BTC.*На конец/s);
    expect(text).not.toMatch(/XLSX|Бухгалтеру|Сбербанк/);
  }

  await page.getByRole('radio', { name: 'Бухгалтеру' }).click();
  expect(readFileSync(await save('hledger'), 'utf8')).toContain('    assets:');
});
