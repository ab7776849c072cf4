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
