import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expectAccessible } from './support/accessibility';
import { scan } from './support/desk';
import { expect, test } from './support/fixtures';
import { button, finish, nextVisitor, patient, plugInPrinter, screen, tap } from './support/kiosk';

test('a price, a sum and a confirmation give a ticket, which finds the claim after a sign-out has wiped it', async ({
  launch,
  office,
}) => {
  const branch = { name: 'На вокзале', address: 'Вокзальная, 1', timeZone: 'Europe/Moscow', hours: '' };
  const { id } = await office.call('office.addBranch', { body: branch }, 'manager');
  await office.call('office.addTill', { params: { id }, body: { name: 'Касса 3' } }, 'manager');
  const app = await launch({ office, ...patient });
  const printed = await plugInPrinter(app);
  await finish(app);
  await expectAccessible(app.page);
  await button(app.page, /^Купить: .*[Дд]оллар/).click();
  await tap(app.page, '200');
  await button(app.page, 'Получить талон').click();
  await expect(app.page.getByText('Возьмите талон')).toBeVisible();
  const address = app.page.url();
  const [, number, code] = /Заявка № (\d+)[^]*200\s\$[^]*\b(\d{6})\b/.exec((await printed()).join())!;

  await app.signIn('customer');
  await app.front('/front-api/app/copy', { text: '4111111111111111' });
  await nextVisitor(app, () => app.front('/front-api/auth/logout', undefined));
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe('');
  expect(await app.front('/front-api/claims/mine', undefined)).toEqual([]);

  await button(app.page, 'У меня есть талон').click();
  await tap(app.page, number!);
  await app.page.getByLabel('Код', { exact: true }).click();
  await tap(app.page, code!);
  await button(app.page, 'Найти заявку').click();
  await expect(app.page).toHaveURL(address);
  await expect(button(app.page, /Отменить/)).toBeVisible();
  expect(await printed()).toHaveLength(1);
  await finish(app);
  await scan(app.page, `${number}-${code}`);
  await expect(app.page).toHaveURL(address);

  await expect(app.front('/front-api/kiosk/set-branch', { branchId: id })).rejects.toThrow();
  await app.signIn('manager');
  await button(app.page, 'Отделение этого терминала').click();
  await app.page.getByRole('dialog').getByRole('combobox').selectOption({ label: branch.name });
  await button(app.page, 'Сохранить').click();
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await nextVisitor(app, () => app.front('/front-api/auth/logout', undefined));
  await expect(screen(app.page, 'Обмен валюты')).toContainText(branch.name);
  expect(JSON.parse(readFileSync(path.join(app.data, 'config.json'), 'utf8'))).toMatchObject({
    branchId: id,
  });
  expect(app.pageErrors).toEqual([]);
});
