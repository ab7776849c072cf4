import { renameSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { jobs } from '#server/wiring/jobs';
import { TestOffice } from '../support/office';
import { administer, postgresServer } from '../support/postgres';
import { BOT_TOKEN, GROUP, OWNER } from '../support/telegram';
import { checkOf, inEnglish, overdraw, topUp, watchedOffice } from './support';

const saying = (words: string) => [expect.stringContaining(words)];

test('a trouble is told once and its end once, through flapping and restarts', async () => {
  const { office, smtp, round } = await watchedOffice();
  expect(await round()).toEqual([]);
  await overdraw(office);
  expect(await round()).toEqual(saying('Trouble: Cover of reserves. The ETH reserve is overdrawn. Top'));
  await office.restart();
  expect(await round()).toEqual([]);

  await topUp(office);
  expect(await checkOf(office, 'overdrawn')).toMatchObject({ state: 'ok' });
  expect([await round(), await round(200)]).toEqual([[], []]);
  await overdraw(office);
  expect([await round(), await round(3600)]).toEqual([[], []]);

  await topUp(office);
  await round();
  await office.restart();
  expect(await round(300)).toEqual(saying('Well again: Cover of reserves'));
  expect(await round(3600)).toEqual([]);
  expect(smtp.letters).toMatchObject([
    {
      recipients: ['manager@example.com'],
      subject: 'Неполадка: Покрытие резервов / Trouble: Cover of reserves',
    },
    { subject: expect.stringContaining('Well again') },
  ]);

  await overdraw(office);
  expect(await round()).toEqual(saying('Trouble'));
});

test.runIf(postgresServer)('two instances send one alert between them', async () => {
  const { office, smtp, telegram } = await watchedOffice();
  const other = new TestOffice(true, office.parts.url);
  other.now = office.now;
  await other.start();
  onTestFinished(() => other.stop());
  await overdraw(office);
  for (let round = 0; round < 2; round++)
    await Promise.all([office, other].map(({ service }) => jobs.health.run(service)));
  expect([smtp.letters.length, telegram.messages.length]).toEqual([1, 1]);
});

test("Telegram's pause is kept, its failure is told by mail, and the alert arrives afterwards", async () => {
  const { office, smtp, telegram, round } = await watchedOffice();
  telegram.refusal = { error_code: 429, description: 'Too Many Requests', parameters: { retry_after: 900 } };
  await overdraw(office);
  for (const seconds of [0, 30, 600]) await round(seconds);
  expect(telegram.asked).toBe(1);
  expect(smtp.letters.map(({ subject }) => subject?.split(' / ')[1])).toEqual([
    'Trouble: Cover of reserves',
    'Trouble: Telegram alerts',
  ]);

  telegram.refusal = null;
  telegram.movedTo = -1004001;
  expect(await round(270)).toEqual(saying('ETH reserve is overdrawn'));
  expect(await checkOf(office, 'telegram')).toMatchObject({ state: 'ok', lastSuccessAt: office.now });
});

test('a mail server that refuses the office is told in the chat', async () => {
  const { office, smtp, round } = await watchedOffice();
  await office.manager.call('office.setMailServer', { body: { ...smtp.settings, password: 'outdated' } });
  await office.guest.call('users.restore', { body: { email: 'customer@example.com' } });
  await jobs['due letters'].run(office.service);
  expect([await round(), await round(600)]).toEqual([[], saying('Mail. The server refused the user name')]);

  await office.manager.call('office.setMailServer', { body: smtp.settings });
  await jobs['due letters'].run(office.service);
  expect([await round(), await round(600)]).toEqual([[], saying('Well again: Mail')]);
});

test.skipIf(postgresServer)(
  'a full disk fails /health/, and is told once, though nothing can be written',
  async () => {
    const { office, smtp, round } = await watchedOffice();
    const capPages = (pages: number) =>
      sql.raw(`pragma max_page_count = ${pages}`).execute(office.service.database.writer);
    const fill = async () => {
      await sql`vacuum`.execute(office.service.database.writer);
      await capPages(1);
      const row = { name: 'large', value: 'x'.repeat(100_000) };
      const write = office.service.transact(({ db }) => db.insertInto('installation').values(row).execute());
      await expect(write).rejects.toThrow('full');
    };
    await round();
    await fill();
    expect(await office.guest.refusal('service.health')).toMatchObject({ status: 503, code: 'storage_full' });
    expect([await round(), await round()]).toEqual([[], saying("the database's disk is full")]);
    expect(await checkOf(office, 'writing')).toMatchObject({ state: 'failing' });
    await office.restart();
    await fill();
    expect([await round(), await round()]).toEqual([[], []]);

    await capPages(1_000_000);
    expect(await office.guest.call('service.health')).toMatchObject({ ok: true });
    expect([await round(), await round(120)]).toEqual([[], saying('Well again: Writing')]);
    expect(smtp.letters).toHaveLength(2);
  },
);

test.skipIf(postgresServer || process.platform === 'win32')(
  'a database that is gone is told too',
  async () => {
    const { office, round } = await watchedOffice();
    await round();
    const file = office.service.database.file!;
    renameSync(file, `${file}.gone`);
    expect([await round(), await round()]).toEqual([[], saying('has been removed or replaced')]);
    renameSync(`${file}.gone`, file);
  },
);

test.runIf(postgresServer)('a PostgreSQL that is lost is told, and so is its return', async () => {
  const { office, smtp, round } = await watchedOffice();
  const name = new URL(office.parts.url!).pathname.slice(1);
  await round();
  await administer(`alter database ${name} allow_connections false`);
  await administer(`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`);
  const rounds = [await round(), await round(), await round()];
  await administer(`alter database ${name} allow_connections true`);
  expect(rounds).toEqual([[], saying('the database takes no writes'), []]);
  expect([await round(), await round(120)]).toEqual([[], saying('Well again: Writing')]);
  expect(smtp.letters).toHaveLength(2);
});

test('the manager finds the chat and sends a test, and the token shows nowhere', async () => {
  const { office, telegram } = await watchedOffice();
  const manager = inEnglish(office);
  expect(await manager.call('office.telegramChats')).toEqual([
    { id: String(OWNER.id), title: 'Owner @owner' },
    { id: String(GROUP.id), title: 'Back office' },
  ]);
  await manager.call('office.sendTestAlert');
  expect(telegram.messages).toMatchObject([
    { chat_id: String(GROUP.id), text: expect.stringContaining('A test') },
  ]);

  const setBot = (change: object) =>
    manager.refusal('office.setTelegramBot', { body: { ...telegram.settings, ...change } });
  telegram.refusal = { error_code: 403, description: `Forbidden: ${BOT_TOKEN} was kicked` };
  const refusals = [
    await setBot({ token: '1:revoked' }),
    await setBot({ token: 'half of it' }),
    await setBot({ url: 'ftp://127.0.0.1' }),
    await manager.refusal('office.setTelegramChat', { body: { chat: '5' } }),
    await manager.refusal('office.sendTestAlert'),
  ];
  telegram.stop();
  refusals.push(await manager.refusal('office.sendTestAlert'));
  await jobs['telegram chat'].run(office.service);
  expect(refusals.map((refusal) => JSON.stringify(refusal))).toEqual(
    [
      'refused the bot',
      'whole token',
      'https address',
      'chat not found',
      'is blocked',
      'cannot be reached."',
    ].flatMap(saying),
  );

  const shown = [
    refusals,
    office.logged,
    await manager.call('office.telegram'),
    await manager.call('office.health'),
    await office.service.database.reader.selectFrom('audit').selectAll().execute(),
  ];
  expect(JSON.stringify(shown)).toContain('office_bot');
  expect(JSON.stringify(shown)).not.toContain(BOT_TOKEN.split(':')[1]);
  await manager.call('office.removeTelegramBot');
  expect(await checkOf(office, 'telegram')).toMatchObject({ state: 'off' });
});
