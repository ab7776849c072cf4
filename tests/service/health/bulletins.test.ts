import { expect, test } from 'vitest';
import { appointManager } from '#server/accounts/appoint';
import { jobs } from '#server/wiring/jobs';
import { watchedOffice } from './support';

test('a new manager or deposit account is told to every manager, once, by each way that works', async () => {
  const { office, smtp, telegram } = await watchedOffice();
  const { manager } = office;
  const send = () => jobs['due bulletins'].run(office.service);
  await appointManager(office.service, { email: 'second@example.com', password: 'demo-password' });
  telegram.refusal = { error_code: 429, description: 'Too Many Requests' };
  await send();
  expect(smtp.letters.flatMap(({ recipients }) => recipients).toSorted()).toEqual([
    'manager@example.com',
    'second@example.com',
  ]);
  telegram.refusal = null;
  office.pass(30);
  await Promise.all([send(), send()]);
  expect([smtp.letters.length, telegram.messages.length]).toEqual([2, 1]);
  const [appointed] = (await manager.call('office.bulletins')).results;
  expect(appointed!.text).toBe(
    "second@example.com now has a manager's rights. Done by a command on the office's server.",
  );
  await manager.call('office.dismissBulletin', { params: { id: appointed!.id } });

  const account = '4111111111111111';
  const { id } = await manager.call('office.addDepositAccount', {
    params: { code: 'SBERRUB' },
    body: { account, holder: 'A. Holder' },
  });
  for (const body of [{ dailyCount: 5 }, { holder: 'B. Holder' }])
    await manager.call('office.changeDepositAccount', { params: { id }, body });
  const third = await manager.call('office.addStaff', {
    body: { email: 'third@example.com', staff: 'manager', password: 'demo-password' },
  });
  await manager.call('office.setStaffPassword', {
    params: { id: third.id },
    body: { password: 'another-password' },
  });
  await send();
  expect(smtp.letters.map(({ text }) => text).join()).not.toContain(account);
  expect((await manager.call('office.bulletins')).count).toBe(0);
  const { results } = await (
    await office.signIn('second@example.com')
  ).call('office.bulletins', { query: { size: 4 } });
  expect(results.map(({ title }) => title)).toEqual([
    "A colleague's password was set",
    'A new manager',
    'An account has a new holder',
    'A new deposit account',
  ]);
  for (const { text } of results) expect(text).toMatch(/Done by .*manager@example\.com/);
});
