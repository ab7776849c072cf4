import { expectAccessible } from './support/accessibility';
import { press, typeFields } from './support/desk';
import { expect, test } from './support/fixtures';
import { keysOf } from './support/keys';

test('a cashier is asked about a name like a listed one, and goes on with no mouse', async ({
  launch,
  office,
}) => {
  const entry = { kind: 'name', value: 'SEMYONOF, Pyotr Ilyich', reason: 'Поддельные купюры' } as const;
  await office.call('office.addBlock', { body: entry }, 'manager');
  await office.call('office.changeSettings', { body: { idThreshold: '1' } }, 'manager');
  const [till] = await office.call('desk.tills', {}, 'cashier');
  await office.call('desk.openShift', { body: { tillId: till!.id, counts: till!.balances } }, 'cashier');
  const app = await launch({ office });
  const { page } = app;
  await app.signIn('cashier');
  await app.goto('/desk/deal');

  await expect(page.locator('[name="give"]')).toBeFocused();
  await page.keyboard.type('200');
  await press(page, 'Enter');
  await expect(page.getByLabel('Клиент дал')).toBeFocused();
  await press(page, 'Enter');
  await expect(page.getByLabel('Фамилия, имя, отчество')).toBeFocused();
  await typeFields(page, 'Семёнов Пётр', '4510 123456');
  await press(page, 'Enter');

  const question = page.getByRole('dialog', { name: 'Совпадение со стоп-листом' });
  await expect(question).toContainText(entry.value);
  await expect(question).toContainText(entry.reason);
  await app.screenshot('desk-name-match');
  await expectAccessible(page);
  await keysOf(page).press(question.getByRole('button', { name: 'Это другой человек' }));
  await expect(page.getByText('Проведено: Чек № 1')).toBeVisible();
});
