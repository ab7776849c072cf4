import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { backUp } from '#server/backups/back-up';
import { backUpDaily } from '#server/backups/daily';
import { listBackups, backupsFolderOf } from '#server/backups/files';
import { restore } from '#server/backups/restore';
import { appliedMigrations, migrate } from '#server/db/migrate';
import { migrations } from '#server/db/migrations/index';
import { openDatabase, using } from '#server/db/open';
import { openSqlite } from '#server/db/sqlite';
import { checkBooks } from '#server/reports/check-books';
import { complete, place } from '../support/claims';
import { contentsOf } from '../support/contents';
import { newOffice, openOffice, type TestOffice } from '../support/office';

const fileOf = (office: TestOffice, name: string) => join(backupsFolderOf(office.folder), name);

async function restoreInto(office: TestOffice, file: string) {
  await office.stop();
  office.pass(1);
  return restore(office.parts, file).finally(() => office.start());
}

/** Every table but those that a restore writes to. */
async function booksOf(office: TestOffice) {
  const changed = /^(audit|claims|claimEvents|installation|logins|lostEvents|uncheckedMoney)$/;
  return Object.entries(await contentsOf(office.service.database)).filter(([table]) => !changed.test(table));
}

test('a backup made amid a rush of claims is one consistent state', async () => {
  const office = await openOffice();
  const rush = Promise.all(Array.from({ length: 20 }, () => complete(office, office.guest)));
  const { name } = await office.manager.call('office.backUp');
  await rush;
  expect((await office.manager.call('office.backups')).backups).toMatchObject([{ name, cause: 'manual' }]);
  expect(await using(openSqlite(fileOf(office, name)), checkBooks)).toEqual([]);
});

test('a restore brings back the books, keeps what it replaces, and the office goes on', async () => {
  const office = await openOffice();
  await complete(office, office.customer);
  const books = await booksOf(office);
  const { name } = await backUp(office.service, 'manual');
  const later = await place(office.guest);

  const replaced = await restoreInto(office, fileOf(office, name));
  expect(await booksOf(office)).toEqual(books);
  expect((await place(office.guest)).number).toBeGreaterThan(later.number);

  await restoreInto(office, fileOf(office, replaced!));
  expect((await office.guest.call('claims.get', later)).status).toBe('awaiting_payment');
});

test('a backup that is damaged, foreign, newer or out of balance is refused, and nothing changes', async () => {
  const office = await openOffice();
  const claim = await place(office.guest);
  const good = readFileSync(fileOf(office, (await backUp(office.service, 'manual')).name));
  async function variant(name: string, bytes: Uint8Array | string, change?: string) {
    const file = join(office.folder, name);
    writeFileSync(file, bytes);
    if (change) await using(openSqlite(file), ({ writer }) => sql.raw(change).execute(writer));
    return file;
  }
  const cases = [
    [await variant('cut', good.subarray(0, good.length / 2)), /malformed|damaged/],
    [await variant('text', 'not a database, only a note about one'), /not a database/],
    [await variant('foreign', '', 'create table other (id integer)'), /not a backup of Obmen/],
    [
      await variant('newer', good, "insert into kysely_migration values ('9999-future', '')"),
      /newer version/,
    ],
    [await variant('forged', good, 'update entries set amount = 1 where id = 1'), /does not balance/],
    [await variant('real', good, "update installation set value = 'own' where name = 'kind'"), /real office/],
    [join(office.folder, 'absent'), /no such file/],
  ] as const;
  for (const [file, cause] of cases) await expect(restore(office.parts, file)).rejects.toThrow(cause);
  expect((await office.guest.call('claims.get', claim)).status).toBe('awaiting_payment');
});

test('the daily backup is made once a day, and only the oldest daily ones are removed', async () => {
  const office = await openOffice();
  await office.manager.call('office.changeSettings', { body: { dailyBackupsKept: 2 } });
  await backUp(office.service, 'manual');
  const days: string[] = [];
  for (let day = 0; day < 3; day++) {
    days.unshift(office.now);
    await Promise.all([backUpDaily(office.service), backUpDaily(office.service)]);
    office.pass(86_399);
    await backUpDaily(office.service);
    office.pass(1);
  }
  expect(await listBackups(office.folder)).toMatchObject([
    { cause: 'daily', madeAt: days[0] },
    { cause: 'daily', madeAt: days[1] },
    { cause: 'manual' },
  ]);
});

test('a backup is made before a migration, and of the old format', async () => {
  const office = await newOffice(false);
  const old = Object.keys(migrations).slice(0, -1);
  await using(await openDatabase(office.parts, office.parts.log), (database) => migrate(database, old));
  await office.start();
  const [backup, ...others] = await listBackups(office.folder);
  expect([backup!.cause, others]).toEqual(['migration', []]);
  expect(await using(openSqlite(fileOf(office, backup!.name)), appliedMigrations)).toEqual(old);
  expect(await appliedMigrations(office.service.database)).toEqual(Object.keys(migrations));
});

test('a database from a newer version is refused, untouched', async () => {
  const office = await openOffice({ checkLedger: false });
  await office.service.transact(({ db }) =>
    sql`insert into kysely_migration values ('9999-future', '')`.execute(db),
  );
  const contents = await contentsOf(office.service.database);
  await expect(office.restart()).rejects.toThrow('newer version');
  expect(await using(await openDatabase(office.parts, office.parts.log), contentsOf)).toEqual(contents);
});
