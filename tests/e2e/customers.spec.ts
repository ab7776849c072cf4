import type { Page } from '@playwright/test';
import { confirm, expectSums, press, sendKeys } from './support/desk';
import { expect, test } from './support/fixtures';

const PASSPORT =
  'P<UTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<\nL898902C36UTO7408122F1204159ZE184226B<<<<<10\n';
const [LATIN, RUSSIAN] = ['QWERTYUIOPASDFGHJKLZXCVBNM<', 'ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬБ'];

function readOnRussianLayout(page: Page, lines: string) {
  const keys = lines.split('').map((sign) => {
    if (sign === '\n') return { key: 'Enter', code: 'Enter' };
    if (/\d/.test(sign)) return { key: sign, code: `Digit${sign}` };
    return { key: RUSSIAN[LATIN.indexOf(sign)]!, code: sign === '<' ? 'Comma' : `Key${sign}`, shift: true };
  });
  return sendKeys(page, keys);
}

test('the desk finds a returning customer with no mouse, and books the discount that it shows', async ({
  launch,
  office,
}) => {
  const app = await launch({ office });
  const { page } = app;
  await office.call('desk.openShift', { body: { tillId: 1, counts: [] } }, 'cashier');
  await app.signIn('cashier');
  await app.resize(1024, 768);
  await app.goto('/desk/deal');
  await expect(page.getByLabel('Клиент отдаёт')).toBeFocused();
  await page.keyboard.type('1000');
  await expectSums(page, 1000, 91_575);

  await readOnRussianLayout(page, PASSPORT);
  await expect(page.getByRole('button', { name: /Eriksson Anna Maria/ })).toBeVisible();
  await expect(page.getByText('Срок документа истёк')).toBeVisible();
  await expectSums(page, 1000, 91_575);
  await app.screenshot('passport-read');
  await press(page, 'Escape');
  await expect(page.getByRole('button', { name: /Eriksson/ })).toBeHidden();
  await page.keyboard.type('1000');

  await press(page, 'Alt+KeyK');
  await expect(page.getByLabel('Фамилия, имя, отчество')).toBeFocused();
  await page.keyboard.type('Obraz');
  await expect(page.getByRole('option').first()).toBeVisible();
  await page.keyboard.type(' 001');
  await expect(page.getByRole('option')).toHaveText([/100001/]);
  await press(page, 'ArrowDown');
  await app.screenshot('customer-found');
  await press(page, 'Enter', 'Enter');
  await expectSums(page, 1000, 91_630);
  await app.screenshot('customer-discount');
  await expect(page.getByLabel('Клиент отдаёт')).toBeFocused();
  await confirm(page, 1);
  await expectSums(page, 1000, 91_630);
  await expect(page.getByRole('button', { name: /Образцов/ })).toBeHidden();

  await press(page, 'F10');
  await page.getByRole('dialog').getByRole('link', { name: 'Клиент' }).press('Enter');
  await expect(page.getByRole('heading', { name: 'Образцов Иван Демович' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Чек № 1' })).toBeVisible();
  await app.screenshot('customer-card');
  await page.getByRole('link', { name: 'Чек № 1' }).press('Enter');
  await expect(page.getByRole('row', { name: /Чек № 1/ })).toBeVisible();
});
