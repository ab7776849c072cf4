import { execFileSync } from 'node:child_process';
import { expect, test } from './support/fixtures';
import { credentialsOf } from './support/office';

test('a phone is paired by the key on the screen, and signing in then asks for a code', async ({
  launch,
  office,
}) => {
  const app = await launch({ office });
  const { page } = app;
  const { email, password } = credentialsOf('customer');
  const answer = async (label: string, text: string) => {
    await expect(page.getByLabel(label, { exact: true })).toBeFocused();
    await page.keyboard.insertText(text);
    await page.keyboard.press('Enter');
  };
  await app.signIn('customer');
  await app.goto('/account/settings');
  await page.getByRole('button', { name: 'Включить' }).click();
  await page.getByRole('dialog').getByLabel('Пароль', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
  const key = await page.getByText(/^(\w{4} ){7}\w{4}$/).innerText();
  await app.screenshot('pairing');
  await answer(
    'Шесть цифр из приложения',
    execFileSync('oathtool', ['--totp', '--base32', key]).toString().trim(),
  );
  const recoveryCode = await page
    .getByRole('dialog', { name: 'Резервные коды' })
    .getByRole('listitem')
    .first()
    .innerText();
  await app.screenshot('recovery-codes');
  await page.getByRole('button', { name: 'Коды сохранены' }).click();
  await expect(page.getByText('Осталось резервных кодов: 10')).toBeVisible();
  await app.screenshot('factor-card', { fullPage: true });

  await app.signOut();
  await app.goto('/login');
  await page.getByLabel('почта').fill(email);
  await page.getByLabel('Пароль', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Код из приложения')).toBeFocused();
  await app.screenshot('login-code');
  await answer('Код из приложения', 'mistyped');
  await expect(page.getByText('Код не подошёл')).toBeVisible();
  await answer('Код из приложения', recoveryCode);
  await expect(page).toHaveURL('app://obmen/');
});
