import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statfsSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { backupName, backupsFolderOf, listBackups } from '#server/backups/files';
import { later } from '#server/clock';
import { openLogFile } from '#server/commands/log-file';
import { runJob } from '#server/health/job-runs';
import { jobs } from '#server/wiring/jobs';
import { binanceAnswer } from '../support/feed-server';
import { openOffice } from '../support/office';
import { scratchFolder } from '../support/process';
import { addFeed, change, USDT_RUB } from '../support/rates';
import { checkOf, inEnglish, watchedOffice } from './support';

const saying = (words: string) => [expect.stringContaining(words)];

test('a sound office has no failing check, and polling /health/ hardly writes', async () => {
  const office = await openOffice();
  const writes = vi.spyOn(office.service.database, 'exclusively');
  await Promise.all(Array.from({ length: 30 }, () => office.guest.call('service.health')));
  expect(writes.mock.calls.length).toBeLessThanOrEqual(4);
  const { checks } = await office.manager.call('office.health');
  expect(checks.filter(({ state }) => state === 'failing')).toEqual([]);
});

test('a daily backup that fails is told, tried again in an hour, and shows its last success', async () => {
  const { office, round } = await watchedOffice();
  const backups = backupsFolderOf(office.folder);
  rmSync(backups, { recursive: true });
  writeFileSync(backups, 'a file in the way');
  await jobs['daily backup'].run(office.service);
  expect(await checkOf(office, 'backups')).toMatchObject({ state: 'failing', lastSuccessAt: null });
  expect(await round()).toEqual(saying('Trouble: Backups. There is no such folder'));
  expect((await inEnglish(office).refusal('office.backUp')).detail).toMatch(/^There is no such folder/);

  rmSync(backups);
  office.pass(3600);
  await jobs['daily backup'].run(office.service);
  expect(await checkOf(office, 'backups')).toMatchObject({ state: 'ok', lastSuccessAt: office.now });
  expect([await round(), await round(60)]).toEqual([[], saying('Well again: Backups')]);
});

test('an office that is not set up yet does not use up its daily backup', async () => {
  const office = await openOffice({ demo: false });
  await jobs['daily backup'].run(office.service);
  expect(await listBackups(office.folder)).toEqual([]);
  await office.service.transact(async ({ db, notify }) => {
    await db.insertInto('branches').values({ name: 'Main', address: '', timeZone: 'UTC' }).execute();
    notify({ topic: 'catalogue', to: [] });
  });
  await jobs['daily backup'].run(office.service);
  expect(await listBackups(office.folder)).toHaveLength(1);
});

test('the daily ledger check and backup read nothing long on the serving thread', async () => {
  const { service } = await openOffice({ checkLedger: false });
  const [tasks, snapshots] = [vi.spyOn(service.tasks, 'run'), vi.spyOn(service.database, 'snapshot')];
  await service.office.get();
  snapshots.mockClear();
  for (const job of ['ledger check', 'daily backup'] as const) await jobs[job].run(service);
  expect(tasks.mock.calls.map(([name]) => name)).toEqual(['check books', 'write backup']);
  expect(snapshots).not.toHaveBeenCalled();
});

test('a backup that its manager cancels leaves no file, and is no trouble', async () => {
  const office = await openOffice();
  const task = crypto.randomUUID();
  let answered = false;
  const refusal = office.manager
    .refusal('office.backUp', { query: { task } })
    .finally(() => (answered = true));
  while (!answered) await office.manager.send('tasks.cancel', { params: { task } });
  expect(await refusal).toMatchObject({ code: 'cancelled' });
  expect(readdirSync(backupsFolderOf(office.folder))).toEqual([]);
  expect(await checkOf(office, 'backups')).toMatchObject({ troubles: [] });
});

test('a damaged database makes no backup', async () => {
  const office = await openOffice();
  const { name } = await office.manager.call('office.backUp');
  expect(readdirSync(backupsFolderOf(office.folder))).toEqual([name]);
  const bytes = readFileSync(join(backupsFolderOf(office.folder), name));
  const file = join(scratchFolder(), name);
  const page = Math.floor(bytes.indexOf('cashier@example.com') / 4096) * 4096;
  writeFileSync(file, bytes.fill(0, page, page + 4096));
  const order = { from: { file }, to: join(scratchFolder(), name), checksBooks: true };
  await expect(office.service.tasks.run('write backup', order)).rejects.toThrow(/failed its check|malformed/);
  expect(existsSync(order.to)).toBe(false);
});

test('wrong books are found daily, are still backed up, and push out no older backup', async () => {
  const { office, round } = await watchedOffice({ checkLedger: false });
  await office.manager.call('office.changeSettings', { body: { dailyBackupsKept: 1 } });
  const runDay = async () => {
    office.pass(86_400);
    for (const job of ['ledger check', 'daily backup'] as const) await jobs[job].run(office.service);
  };
  const shift = (by: number) =>
    office.service.transact(({ db }) =>
      sql`update entries set amount = amount + ${sql.lit(by)} where id = 1`.execute(db),
    );
  await runDay();
  const soundAt = office.now;
  await shift(1);
  await runDay();
  expect(await checkOf(office, 'ledger')).toMatchObject({ state: 'failing', lastSuccessAt: soundAt });
  expect(await round()).toEqual(saying('Mismatches in the books'));
  expect(await listBackups(office.folder)).toHaveLength(2);

  await shift(-1);
  expect(await office.manager.call('office.checkLedger')).toEqual({ ok: true, problems: [] });
  expect(await checkOf(office, 'ledger')).toMatchObject({ state: 'ok' });
});

test('backups are copied to a second folder, and a disk that is gone is a trouble', async () => {
  const office = await openOffice();
  const disk = scratchFolder();
  for (const [folder, cause] of [
    ['copies', 'full path'],
    [join(disk, 'absent'), 'no such folder'],
    [backupsFolderOf(office.folder), "office's own folder"],
  ] as const) {
    const refusal = await inEnglish(office).refusal('office.setSecondBackupFolder', { body: { folder } });
    expect(refusal).toMatchObject({ fields: { folder: saying(cause) } });
  }
  const set = async (folder: string) =>
    (await office.manager.call('office.setSecondBackupFolder', { body: { folder } })).secondFolder!;
  const second = await set(`"${disk}"`);
  expect(await set(second)).toBe(second);
  await office.manager.call('office.changeSettings', { body: { dailyBackupsKept: 1 } });
  const runDay = async () => {
    office.pass(86_400);
    for (const job of ['daily backup', 'second copy'] as const) await jobs[job].run(office.service);
  };

  await runDay();
  renameSync(second, `${second}.unplugged`);
  await runDay();
  expect(await checkOf(office, 'secondCopy')).toMatchObject({ troubles: saying('disk is not connected') });
  expect(await checkOf(office, 'backups')).toMatchObject({ state: 'ok' });

  renameSync(`${second}.unplugged`, second);
  office.pass(600);
  await jobs['second copy'].run(office.service);
  const { name } = (await listBackups(office.folder))[0]!;
  expect(readdirSync(second)).toEqual([name]);
  expect(
    readFileSync(join(second, name)).equals(readFileSync(join(backupsFolderOf(office.folder), name))),
  ).toBe(true);
  expect(await checkOf(office, 'secondCopy')).toMatchObject({ state: 'ok' });
});

test.skipIf(process.platform === 'win32')(
  'a disk with no room for the next backups is a trouble',
  async () => {
    const office = await openOffice();
    const { bavail, bsize } = statfsSync(office.folder);
    // A sparse file takes no room.
    const file = join(backupsFolderOf(office.folder), backupName(office.now, 'manual'));
    writeFileSync(file, '');
    truncateSync(file, bavail * bsize);
    expect(await checkOf(office, 'disk')).toMatchObject({ state: 'failing', troubles: saying('is needed') });
  },
);

test('a failed poll is told only if it lasts, and a paused direction with its cause', async () => {
  const { office, round } = await watchedOffice();
  const feed = await addFeed(office, 'spot', 'binance', { staleSeconds: 86_400 });
  const publish = async (price?: string) => {
    feed.serve(binanceAnswer({ USDTRUB: price ?? '' }), price ? 200 : 500, {
      date: new Date(office.now).toUTCString(),
    });
    await office.manager.send('office.refreshFeed', { params: { id: 'spot' } });
  };
  await publish('93');
  await change(office, USDT_RUB, { source: { feed: 'spot' } });

  await publish();
  expect(await round()).toEqual([]);
  await publish('93');
  expect([await round(), await round(900)]).toEqual([[], []]);
  await publish();
  expect([await round(), await round(600)]).toEqual([
    [],
    saying('spot: The feed answered with the status 500'),
  ]);

  await publish('70');
  expect([await round(), await round(60)]).toEqual([[], saying('paused: the rate has jumped')]);
});

test('the clock is held against the feeds, or else against the latest records', async () => {
  const office = await openOffice();
  const feed = await addFeed(office, 'spot', 'binance');
  office.pass(-3600);
  office.manager = await office.signIn('manager@example.com');
  expect(await checkOf(office, 'clock')).toMatchObject({ troubles: saying('60 min slow') });
  office.pass(3600);
  for (const [seconds, found] of [
    [-600, { troubles: saying('10 min fast') }],
    [0, { state: 'ok' }],
  ] as const) {
    feed.serve(binanceAnswer({ USDTRUB: '93' }), 200, {
      date: new Date(later(office.now, seconds)).toUTCString(),
    });
    await office.manager.call('office.refreshFeed', { params: { id: 'spot' } });
    expect(await checkOf(office, 'clock')).toMatchObject(found);
  }
});

test('a job that fails is a trouble until it next succeeds', async () => {
  const { office, round } = await watchedOffice();
  await runJob(office.service, 'contest draw', () => Promise.reject(new Error('No tickets')));
  expect([await round(), await round(120)]).toEqual([[], saying('"contest draw": An unexpected error')]);
  await runJob(office.service, 'contest draw', () => jobs['contest draw'].run(office.service));
  expect(await checkOf(office, 'scheduledJobs')).toMatchObject({ state: 'ok' });
});

test('a job whose task is cancelled has not failed', async () => {
  const { office } = await watchedOffice();
  const cancelled = { signal: AbortSignal.abort() };
  await runJob(office.service, 'kept days', () => office.service.tasks.watched(cancelled, async () => {}));
  expect(await checkOf(office, 'scheduledJobs')).toMatchObject({ state: 'ok' });
});

test('the log goes on once it can be written again', async ({ onTestFinished }) => {
  const folder = scratchFolder();
  const file = join(folder, 'logs', 'service.log');
  mkdirSync(file, { recursive: true });
  const complaints = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => complaints.mockRestore());
  const logFile = openLogFile(folder);
  await vi.waitFor(() =>
    expect(complaints).toHaveBeenCalledWith(expect.stringContaining('cannot be written')),
  );
  rmSync(file, { recursive: true });
  logFile.log.info('Back');
  await logFile.close();
  expect(JSON.parse(readFileSync(file, 'utf8')).msg).toBe('Back');
});
