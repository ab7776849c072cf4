import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { serviceScript } from '../../scripts/setup/build.mjs';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

test('after a restore the manager is led to a claim that was already paid, and takes it', async ({
  launch,
  office,
}) => {
  const pair = { from: 'USDTTRC20', to: 'SBERRUB' };
  const { give, get } = await office.call('calculator.quote', { body: { ...pair, give: '1000' } });
  const body = { ...pair, give, get, email: 'guest@example.com', payout: { account: '2200000000000004' } };
  const { uuid, number } = await office.call('claims.place', { body });
  await office.call(
    'desk.receive',
    { params: { uuid }, body: { amount: give, reference: 'ab'.repeat(32) } },
    'cashier',
  );
  const stray = { currency: 'SBERRUB', amount: '100', reference: 'stray' };
  const { id } = await office.call('desk.recordUnmatched', { body: stray }, 'cashier');
  const { name } = await office.call('office.backUp', {}, 'manager');
  await office.call('desk.payOut', { params: { uuid }, body: { reference: 'sent-once' } }, 'cashier');
  await office.stop();
  const backup = path.join(office.data, 'demo', 'backups', name);
  execFileSync(process.execPath, [serviceScript, 'restore', backup, '--demo', '--data', office.data]);
  await office.start();

  const app = await launch({ office });
  const { page } = app;
  await app.signIn('manager');
  await app.resize(1280, 900);
  await app.goto('/office');
  await page.getByRole('link', { name: 'Проверить', exact: true }).click();
  const row = page.getByRole('row', { name: new RegExp(`Заявка № ${number}\\b`) });
  await expect(row).toContainText('Заявка выплачена');
  await expect(page.getByText(/sent-once/)).toBeVisible();
  await expectAccessible(page);
  await row.getByRole('button', { name: 'Уже выплачено' }).click();
  await page.getByRole('button', { name: 'Взять и записать' }).click();
  await expect(page).toHaveURL(new RegExp(uuid));
  expect(await office.call('desk.claim', { params: { uuid } }, 'manager')).toMatchObject({
    takenBy: { email: 'manager@example.com' },
  });

  await test.step('unmatched money that has gone back is only recorded', async () => {
    await office.call('office.markChecked', { body: { kind: 'receipt', number: id, take: true } }, 'manager');
    await app.goto('/desk/payments?show=unmatched');
    await page
      .getByRole('row', { name: /stray/ })
      .getByRole('button', { name: /Верн|Возвр/ })
      .click();
    await page.getByRole('button', { name: 'Ушли: записать' }).click();
    await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
    await page.keyboard.type('2200000000000004');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Эти деньги уже ушли')).toBeVisible();
  });
});
