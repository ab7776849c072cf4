import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp } from '#server/backups/back-up';
import { backupsFolderOf } from '#server/backups/files';
import { restore } from '#server/backups/restore';
import { reportOfRestore } from '#server/backups/restore-report';
import { sqliteFileOf } from '#server/db/open';
import { jobs } from '#server/wiring/jobs';
import { leftBy } from '#shared/claims/left-by';
import { deal, openDesk } from '../desk/support';
import { CARD, openShift, payOut, place, receive } from '../support/claims';
import { openOffice, signInEveryone, type TestOffice } from '../support/office';
import { postgresServer, testDatabase } from '../support/postgres';

const PAGE = { query: { size: 100 } };

async function backupOf(office: TestOffice) {
  return join(backupsFolderOf(office.folder), (await backUp(office.service, 'manual')).name);
}

async function restoreFrom(office: TestOffice, file: string, { destroyed = false } = {}) {
  await office.stop();
  office.pass(3600);
  if (destroyed && postgresServer) office.parts.url = await testDatabase();
  else if (destroyed) writeFileSync(sqliteFileOf(office.parts), 'what a failing disk left');
  await restore(office.parts, file);
  await office.start();
  await signInEveryone(office);
}

test('a claim paid after the backup is not paid again, and the manager sees what was lost', async () => {
  const office = await openOffice();
  const { cashier } = office;
  const paid = await place(office.guest);
  await receive(office, paid);
  const file = await backupOf(office);
  await payOut(office, paid);
  const lost = await place(office.guest);
  const { id } = (await office.manager.call('office.staff')).find(({ staff }) => staff === 'cashier')!;
  await office.manager.call('office.changeStaff', { params: { id }, body: { staff: null } });
  await restoreFrom(office, file);

  const again = { params: paid.params, body: { reference: 'again' } };
  expect((await cashier.refusal('desk.payOut', again)).code).toBe('token_not_valid');
  expect((await office.cashier.refusal('desk.payOut', again)).status).toBe(403);
  await office.manager.call('office.addStaff', { body: { email: 'cashier@example.com', staff: 'cashier' } });
  expect((await office.cashier.refusal('desk.payOut', again)).code).toBe('claim_frozen');
  expect((await place(office.guest)).number).toBeGreaterThan(lost.number);

  const { manager } = office;
  expect((await manager.call('office.lostEvents', PAGE)).results.slice(0, 3)).toMatchObject([
    { action: 'staff.right_set', particulars: 'cashier@example.com' },
    { action: 'claim.paid_out', subject: `claim:${paid.number}`, actor: 'cashier@example.com' },
    { action: 'claim.placed', subject: `claim:${lost.number}` },
  ]);
  expect(await reportOfRestore(office.service.database.reader)).toContain(
    `Claim paid out  claim:${paid.number}`,
  );
  const frozen = (await manager.call('office.unchecked', PAGE)).results.find(
    ({ uuid }) => uuid === paid.uuid,
  );
  expect(frozen).toMatchObject({ sums: [{ amount: paid.get }], lost: { action: 'claim.paid_out' } });
  const log = await manager.call('office.audit', PAGE);
  expect(log.results.map(({ action }) => action)).toContain('backup.restored');

  await manager.call('office.markChecked', { body: { kind: 'claim', number: paid.number, take: true } });
  expect((await office.cashier.refusal('desk.payOut', again)).code).toBe('claim_taken');
  office.pass(3600);
  await jobs['abandoned claims'].run(office.service);
  expect(leftBy(await manager.call('desk.claim', { params: paid.params }))).toMatchObject({
    email: 'manager@example.com',
  });
  expect((await manager.call('desk.payOut', again)).status).toBe('completed');
});

test('a cash claim found already paid is in doubt at once, and one that is only unfrozen is not', async () => {
  const office = await openOffice();
  const claims = [await place(office.guest, { to: 'CASHRUB' }), await place(office.guest, { to: 'CASHRUB' })];
  for (const claim of claims) await receive(office, claim);
  await restoreFrom(office, await backupOf(office));
  const doubts = [];
  for (const [index, { number, params }] of claims.entries()) {
    await office.manager.call('office.markChecked', { body: { kind: 'claim', number, take: index === 0 } });
    office.pass(1);
    doubts.push(leftBy(await office.manager.call('desk.take', { params }))?.email);
  }
  expect(doubts).toEqual(['manager@example.com', undefined]);
});

test('unmatched money found already paid says so even once it is released, and what is only unfrozen does not', async () => {
  const office = await openOffice();
  for (const reference of ['first', 'second'])
    await office.cashier.call('desk.recordUnmatched', {
      body: { currency: 'SBERRUB', amount: '100', reference },
    });
  await restoreFrom(office, await backupOf(office));
  const listed = async () => (await office.manager.call('desk.unmatched', PAGE)).results.slice(0, 2);
  const payments = await listed();
  for (const [index, { id }] of payments.entries())
    await office.manager.call('office.markChecked', {
      body: { kind: 'receipt', number: id, take: index === 0 },
    });
  await office.manager.call('desk.releaseUnmatched', { params: { id: payments[0]!.id } });
  expect((await listed()).map(({ foundPaid }) => foundPaid)).toEqual([true, false]);
});

test('dismissals, new passwords and a new manager outlast a restore, and a second one', async () => {
  const office = await openOffice();
  const file = await backupOf(office);
  const staff = await office.manager.call('office.staff');
  const paramsOf = (role: string) => ({ id: staff.find((person) => person.staff === role)!.id });
  const [email, password] = ['successor@example.com', 'a new long password'];
  await office.manager.call('office.setStaffPassword', { params: paramsOf('cashier'), body: { password } });
  await office.manager.call('office.addStaff', { body: { email, password, staff: 'manager' } });
  const successor = await office.signIn(email, password);
  await successor.call('office.changeStaff', {
    params: paramsOf('cashier'),
    body: { staff: 'cashier', branchIds: [1] },
  });
  await successor.call('office.changeStaff', { params: paramsOf('manager'), body: { staff: null } });

  for (let round = 0; round < 2; round++) {
    await office.stop();
    office.pass(60);
    await restore(office.parts, file);
    await office.start();
    const people = await (await office.signIn(email, password)).call('office.staff');
    expect(people.map((person) => person.email).sort()).toEqual([
      'accountant@example.com',
      'cashier@example.com',
      email,
    ]);
    expect(people.find(({ role }) => role === 'cashier')?.branchIds).toEqual([1]);
    await expect(office.signIn('cashier@example.com')).rejects.toThrow();
    await office.signIn('cashier@example.com', password);
  }
});

test('a restore revives no API key, and keeps none that it cannot vouch for', async () => {
  const office = await openOffice();
  const make = (name: string) =>
    office.manager.call('office.makeApiKey', { body: { name, accountIds: null } });
  await make('Bank');
  const { id } = await make('Leaked');
  const file = await backupOf(office);
  await office.manager.call('office.revokeApiKey', { params: { id } });
  await restoreFrom(office, file);
  expect(await office.manager.call('office.apiKeys')).toMatchObject([{ name: 'Bank' }]);
  await restoreFrom(office, file, { destroyed: true });
  expect(await office.manager.call('office.apiKeys')).toEqual([]);
  await office.stop();
});

test('numbers jump past all that were used when the replaced database is destroyed, time after time', async () => {
  const { office } = await openDesk();
  const file = await backupOf(office);
  async function numbers() {
    const { id, receiptNumber } = await deal(office.cashier);
    return [(await place(office.guest)).number, id, receiptNumber];
  }
  let before = await numbers();
  for (let round = 0; round < 2; round++) {
    await restoreFrom(office, file, { destroyed: true });
    const first = await numbers();
    expect(first.filter((number, index) => number <= before[index]!)).toEqual([]);
    before = await numbers();
    expect(before).toEqual(first.map((number) => number + 1));
  }
  expect((await office.manager.call('desk.lastRestore')).restore).toMatchObject({ compared: false });
  // The new PostgreSQL database is dropped before the office would be stopped.
  await office.stop();
});

test('unmatched money, withdrawals and cash in transit wait for a manager', async () => {
  const { office, cashier, manager } = await openDesk();
  const { till } = await openShift(manager, 1);
  const sum = { currency: 'CASHUSD', amount: '100' };
  await cashier.call('desk.moveCash', {
    body: { ...sum, kind: 'transfer', toTillId: till.id, inTransit: true },
  });
  const [transit] = await cashier.call('desk.transits');
  const payment = await cashier.call('desk.recordUnmatched', { body: sum });
  await manager.call('office.changeSettings', { body: { minWithdrawal: '1' } });
  const withdrawal = await office.customer.call('loyalty.withdraw', {
    body: { amount: '10', account: CARD },
  });
  await restoreFrom(office, await backupOf(office));

  const ways = [
    ['desk.acceptTransit', { params: { id: transit!.id } }],
    ['desk.refundUnmatched', { params: { id: payment.id }, body: {} }],
    ['office.payWithdrawal', { params: { id: withdrawal.id }, body: { reference: 'sent' } }],
  ] as const;
  for (const [name, input] of ways)
    expect((await office.manager.refusal(name, input)).code).toBe('frozen_by_restore');
  for (const { kind, number } of (await office.manager.call('office.unchecked', PAGE)).results)
    await office.manager.call('office.markChecked', { body: { kind, number } });
  for (const [name, input] of ways) await office.manager.call(name, input);
  expect((await office.manager.call('desk.lastRestore')).unchecked).toBe(0);
});

test('a restore revives neither a replaced second factor nor a code that has been used', async () => {
  const office = await openOffice();
  const account = { email: 'customer@example.com', password: 'demo-password' };
  const { password } = account;
  async function enrol() {
    const { uri } = await office.customer.call('users.enrolTotp', { body: { password } });
    const secret = new URL(uri).searchParams.get('secret')!;
    const now = `@${Math.floor(Date.parse(office.now) / 1000)}`;
    const code = execFileSync('oathtool', ['--totp', '-b', '-N', now, secret], { encoding: 'utf8' }).trim();
    return (await office.customer.call('users.confirmTotp', { body: { code } })).recoveryCodes;
  }
  const signIn = async (otp?: string) =>
    (await office.guest.send('token.obtain', { body: { ...account, otp } })).status;
  const old = await enrol();
  const file = await backupOf(office);
  await office.customer.call('users.turnOffTotp', { body: { password, otp: old[0]! } });
  office.pass(60);
  const [used, unused] = await enrol();
  expect(await signIn(used)).toBe(200);

  await office.stop();
  await restore(office.parts, file);
  await office.start();
  expect([await signIn(old[1]), await signIn(used), await signIn(unused)]).toEqual([401, 401, 200]);
});
