import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SMTPServerOptions } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { createAccount } from '#server/accounts/accounts';
import { hashPassword } from '#server/accounts/passwords';
import { spendLimit } from '#server/limits/limits';
import { jobs } from '#server/wiring/jobs';
import { freePort } from '../../../scripts/setup/postgres.mjs';
import { checkOf } from '../health/support';
import { lettersTo, PASSWORD, signUp } from '../support/accounts';
import { CARD, complete, place, receive } from '../support/claims';
import { openOffice, type TestOffice } from '../support/office';
import { listenForMail, SMTP_PASSWORD } from '../support/smtp';

const CODE = /\w{4}-\w{4}-\w{4}(?=\n)/;
const deliver = (office: TestOffice) => jobs['due letters'].run(office.service);
const outbox = async (office: TestOffice) => (await office.manager.call('office.outbox')).results;

async function startSmtp(options?: SMTPServerOptions) {
  const smtp = await listenForMail(options);
  onTestFinished(smtp.stop);
  return smtp;
}

/** A real office, where nothing but SMTP can tell a code. */
async function openRealOffice() {
  const office = await openOffice({ demo: false });
  const email = 'owner@example.com';
  const passwordHash = await hashPassword(PASSWORD);
  await office.service.transact((tx) =>
    createAccount(tx, { email, passwordHash, activated: true, staff: 'manager' }),
  );
  const first = await office.signIn(email, PASSWORD);
  await first.call('office.changeSettings', { body: { accessTtlSeconds: 90 * 86_400 } });
  office.manager = await office.signIn(email, PASSWORD);
  return office;
}

async function openOfficeWithMail() {
  const [office, smtp] = await Promise.all([openRealOffice(), startSmtp()]);
  await office.manager.call('office.setMailServer', { body: smtp.settings });
  return { office, smtp };
}

test('a letter waits in the outbox until there is a mail server, and its code counts from the sending', async () => {
  const [office, smtp] = await Promise.all([openRealOffice(), startSmtp()]);
  await office.guest.with({ 'accept-language': 'ru' }).call('users.signUp', {
    body: { email: 'anna@example.com', password: PASSWORD },
  });
  office.pass(3 * 86_400);
  await deliver(office);
  expect(await office.guest.call('mail.status')).toEqual({ sends: false });
  expect(await outbox(office)).toMatchObject([{ kind: 'activation', state: 'waiting', attempts: 0 }]);

  await office.manager.call('office.setMailServer', { body: smtp.settings });
  await deliver(office);
  await deliver(office);
  expect(await office.guest.call('mail.status')).toEqual({ sends: true });
  expect(await outbox(office)).toMatchObject([{ state: 'sent', attempts: 1 }]);
  expect(smtp.letters).toMatchObject([{ recipients: ['anna@example.com'], subject: 'Подтвердите почту' }]);
  const { text, html } = smtp.letters[0]!;
  expect(html).toContain(`href="${/obmen:\/\/verify\/[0-9a-f-]{36}/.exec(text!)![0]}"`);
  await office.guest.call('users.activate', { params: { code: CODE.exec(text!)![0] } });
});

test("a real office's codes are in no table, log or page, even when a mail server quotes them", async () => {
  const { office, smtp } = await openOfficeWithMail();
  await signUp(office);
  await deliver(office);
  smtp.refusal = { at: 'message', responseCode: 554 };
  await office.guest.call('users.restore', { body: { email: 'owner@example.com' } });
  await deliver(office);

  const text = smtp.letters[0]!.text!;
  const secrets = [CODE.exec(text)![0], /verify\/(\S+)/.exec(text)![1]!].flatMap((code) => [
    code,
    code.replaceAll('-', ''),
  ]);
  const files = readdirSync(office.folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const kept = [
    ...files.map(({ name }) => readFileSync(join(office.folder, name), 'latin1')),
    ...office.logged,
    JSON.stringify(await outbox(office)),
  ]
    .join()
    .toLowerCase();
  expect([...secrets, 'obmen://', PASSWORD].filter((secret) => kept.includes(secret.toLowerCase()))).toEqual(
    [],
  );
  expect((await outbox(office))[0]).toMatchObject({ state: 'failed', fault: 'message' });
  expect(await office.manager.refusal('mail.demoMailbox')).toMatchObject({ status: 404 });
});

test('a passing failure is tried again after ever longer pauses', async () => {
  const { office, smtp } = await openOfficeWithMail();
  smtp.refusal = { at: 'recipient', responseCode: 451 };
  await signUp(office);
  const attempts = [];
  for (const seconds of [0, 29, 1, 59, 1]) {
    office.pass(seconds);
    await deliver(office);
    attempts.push((await outbox(office))[0]!.attempts);
  }
  expect(attempts).toEqual([1, 1, 2, 2, 3]);

  smtp.refusal = null;
  await office.restart();
  office.pass(120);
  await deliver(office);
  expect(await outbox(office)).toMatchObject([{ state: 'sent', fault: null }]);
  expect(smtp.letters).toHaveLength(1);
});

test('a test letter that gets through counts as a success, and sets the waiting letters going', async () => {
  const { office, smtp } = await openOfficeWithMail();
  smtp.refusal = { at: 'recipient', responseCode: 451 };
  await signUp(office);
  await deliver(office);
  smtp.refusal = null;
  await office.manager.call('office.sendTestLetter', { body: { to: 'owner@example.com' } });
  expect(await checkOf(office, 'mail')).toMatchObject({ state: 'ok', lastSuccessAt: office.now });
  await deliver(office);
  expect(await outbox(office)).toMatchObject([{ state: 'sent' }]);
});

test('a letter refused for good is given up until a manager retries it', async () => {
  const { office, smtp } = await openOfficeWithMail();
  smtp.refusal = { at: 'recipient', responseCode: 550 };
  await signUp(office);
  await deliver(office);
  smtp.refusal = null;
  office.pass(86_400);
  await deliver(office);
  const failed = await office.manager.call('office.outbox', { query: { state: 'failed' } });
  expect(failed.results).toMatchObject([{ fault: 'recipient', attempts: 1 }]);

  const params = { id: failed.results[0]!.id };
  await office.manager.call('office.retryLetter', { params });
  await deliver(office);
  expect(smtp.letters).toHaveLength(1);
  expect(await office.manager.refusal('office.retryLetter', { params })).toMatchObject({
    code: 'wrong_status',
  });
});

test('a wrong SMTP password loses no letter, and mending it sends them at once', async () => {
  const { office, smtp } = await openOfficeWithMail();
  await office.manager.call('office.setMailServer', { body: { ...smtp.settings, password: 'mistyped' } });
  await signUp(office);
  await deliver(office);
  expect(await outbox(office)).toMatchObject([{ state: 'waiting', fault: 'login' }]);
  await office.manager.call('office.setMailServer', { body: smtp.settings });
  await deliver(office);
  expect(smtp.letters).toHaveLength(1);
});

test('senders that run at once send each letter once', async () => {
  const { office, smtp } = await openOfficeWithMail();
  const emails = ['a', 'b', 'c', 'd', 'e'].map((name) => `${name}@example.com`);
  for (const email of emails)
    await office.guest.call('users.signUp', { body: { email, password: PASSWORD } });
  await Promise.all([1, 2, 3, 4].map(() => deliver(office)));
  expect(smtp.letters.flatMap(({ recipients }) => recipients).sort()).toEqual(emails);
});

test('a letter whose sender hangs is taken over after five minutes', async () => {
  const { office, smtp } = await openOfficeWithMail();
  let release: ((error: Error) => void) | undefined;
  const stuck = await startSmtp({ onRcptTo: (_, __, done) => void (release = done) });
  await office.manager.call('office.setMailServer', { body: stuck.settings });
  await signUp(office);
  const hanging = deliver(office);
  await expect.poll(() => release, { timeout: 10_000 }).toBeDefined();

  await office.manager.call('office.setMailServer', { body: smtp.settings });
  await deliver(office);
  expect(await outbox(office)).toMatchObject([{ state: 'sending' }]);
  office.pass(300);
  await deliver(office);
  release!(new Error('Too late'));
  await hanging;
  expect(await outbox(office)).toMatchObject([{ state: 'sent', attempts: 2 }]);
});

test('a letter is given up after a week and forgotten after a month', async () => {
  const office = await openRealOffice();
  await signUp(office);
  const states = [];
  for (const days of [6, 2, 23]) {
    office.pass(days * 86_400);
    await jobs['old letters'].run(office.service);
    states.push((await outbox(office))[0]?.state);
  }
  expect(states).toEqual(['waiting', 'failed', undefined]);
});

test("the office's name stays text in a letter", async () => {
  const { office, smtp } = await openOfficeWithMail();
  const name = '<img src=x> "Обмен", spy@example.com';
  await office.manager.call('office.changeSettings', { body: { name } });
  await office.manager.call('office.sendTestLetter', { body: { to: 'owner@example.com' } });
  const { from, html, text, recipients } = smtp.letters[0]!;
  expect(from).toEqual({ name, address: 'office@example.com' });
  expect(recipients).toEqual(['owner@example.com']);
  expect(html).not.toContain('<img');
  expect(text).toContain(name);
});

test('the SMTP password is never read back, logged or audited, nor sent to another server', async () => {
  const { office, smtp } = await openOfficeWithMail();
  const { password: _, ...server } = smtp.settings;
  const unchanged = { ...server, sender: 'hello@example.com' };
  expect(await office.manager.call('office.setMailServer', { body: unchanged })).toEqual({
    server: unchanged,
  });
  expect(await office.manager.call('office.mailServer')).toEqual({ server: unchanged });
  await office.manager.call('office.sendTestLetter', { body: { to: 'owner@example.com' } });

  const moved = await office.manager.refusal('office.setMailServer', {
    body: { ...server, host: 'localhost' },
  });
  expect(moved.fields).toHaveProperty('password');
  const audit = await office.service.database.reader.selectFrom('audit').select('details').execute();
  expect(JSON.stringify([audit, office.logged, await office.manager.call('office.settings')])).not.toContain(
    SMTP_PASSWORD,
  );

  await office.manager.call('office.removeMailServer');
  expect(
    await office.manager.refusal('office.sendTestLetter', { body: { to: 'owner@example.com' } }),
  ).toMatchObject({
    code: 'no_mail_server',
  });
});

test('a failed test letter names the cause, and encryption that was asked for is never skipped', async () => {
  const { office, smtp } = await openOfficeWithMail();
  const untrusted = await startSmtp({ disabledCommands: [] });
  const unwilling = await startSmtp({ onConnect: (_, done) => done(new Error('Closed')) });
  const cases = [
    [{ ...smtp.settings, password: 'mistyped' }, /^The server refused the user name or password.*Not ••••/],
    [{ ...smtp.settings, security: 'starttls' }, /^Encryption could not be set up/],
    [{ ...smtp.settings, security: 'tls' }, /^Encryption could not be set up\. Check [\w ,']+\.$/],
    [{ ...untrusted.settings, security: 'starttls' }, /^Encryption could not be set up.*certificate/],
    [unwilling.settings, /^The mail server cannot be reached\. The server said: 554 Closed$/],
    [{ ...smtp.settings, port: await freePort() }, /^The mail server cannot be reached\. Check [\w ,']+\.$/],
  ] as const;
  for (const [body, detail] of cases) {
    await office.manager.call('office.setMailServer', { body });
    expect(
      await office.manager.refusal('office.sendTestLetter', { body: { to: 'owner@example.com' } }),
    ).toMatchObject({
      status: 502,
      code: 'mail_failed',
      detail: expect.stringMatching(detail),
    });
  }
  expect([...smtp.letters, ...untrusted.letters]).toEqual([]);
  const pasted = await office.manager.refusal('office.setMailServer', {
    body: { ...smtp.settings, host: 'smtp://127.0.0.1:25' },
  });
  expect(pasted.fields).toHaveProperty('host');
});

test('voiding a receipt does not announce the claim as placed again', async () => {
  const office = await openOffice();
  const claim = await place(office.guest);
  const { receipts } = await receive(office, claim);
  const voided = await office.manager.call('office.voidReceipt', {
    params: claim.params,
    body: { receiptId: receipts[0]!.id, reason: 'Mistyped' },
  });
  expect(voided.status).toBe('awaiting_payment');
  expect(await lettersTo(office, claim.email)).toHaveLength(1);
});

test('a claim writes when it is placed, when it needs its customer and when it ends', async () => {
  const office = await openOffice();
  const email = 'guest@example.com';
  const done = await complete(office, office.guest, { email });
  const short = await place(office.guest, { email });
  await receive(office, short, '500');
  const lapsed = await place(office.guest.with({ 'accept-language': 'ru' }), { email });
  office.pass(3600);
  await jobs['overdue claims'].run(office.service);

  const letters = (await lettersTo(office, email)).reverse();
  expect(letters.map(({ subject }) => subject)).toEqual([
    `Claim #${done.number} is placed`,
    `Claim #${done.number} is completed`,
    `Claim #${short.number} is placed`,
    `Claim #${short.number} needs your decision`,
    `Заявка № ${lapsed.number} создана`,
    `Заявка № ${lapsed.number} не оплачена вовремя`,
  ]);
  expect(letters[1]).toMatchObject({
    paragraphs: [
      expect.any(String),
      expect.stringContaining('1,000 USDT'),
      expect.stringContaining('91,082.50 RUB'),
    ],
    link: { path: expect.stringContaining(`/claim/${done.uuid}?letter=`) },
  });
  expect(JSON.stringify(letters)).not.toMatch(new RegExp(`${CARD}|${done.secret}`));
});

test('a letter reaches an address at a Cyrillic domain', async () => {
  const { office, smtp } = await openOfficeWithMail();
  await office.guest.call('users.signUp', { body: { email: 'Ivan@Пример.РФ', password: PASSWORD } });
  await deliver(office);
  expect(smtp.letters).toMatchObject([{ recipients: ['ivan@пример.рф'] }]);
  await office.signIn('ivan@пример.рф', PASSWORD);
});

test("claims under someone's address send them at most 60 letters an hour", async () => {
  const [office, smtp] = await Promise.all([openOffice(), startSmtp()]);
  await office.manager.call('office.setMailServer', { body: smtp.settings });
  const limit = { key: 'claim-letters:anna@example.com', max: 60, seconds: 3600 };
  await office.service.transact(async (tx) => {
    for (let sent = 0; sent < 59; sent++) await spendLimit(tx, limit);
  });
  for (const email of ['anna+1@example.com', 'anna@example.com', 'boris@example.com'])
    await place(office.guest, { email });
  await deliver(office);
  expect((await outbox(office)).map(({ state }) => state)).toEqual(['sent', 'failed', 'sent']);
  office.pass(3600);
  await place(office.guest, { email: 'anna@example.com' });
  await deliver(office);
  expect(smtp.letters.filter(({ recipients }) => recipients[0] === 'anna@example.com')).toHaveLength(1);
});
