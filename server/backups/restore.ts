import { existsSync } from 'node:fs';
import { copyFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Clock } from '../clock';
import type { Database } from '../db/database';
import { lockFolder } from '../db/folder-lock';
import { appliedMigrations, migrate } from '../db/migrate';
import { openDatabase, sqliteFileOf, using, type Place } from '../db/open';
import { openSqlite } from '../db/sqlite';
import type { Log } from '../log';
import { install } from '../office/installation';
import { checkBooks } from '../reports/check-books';
import { backUp, copySqlite, inScratch } from './back-up';
import { copyOffice } from './copy';
import { backupName, backupsFolderOf } from './files';

export interface Destination extends Place {
  demo: boolean;
  clock: Clock;
  log: Log;
}

/** Brings a scratch copy of a backup up to date, and throws unless it is a sound office of the right kind. */
async function vet(copy: Database, demo: boolean): Promise<void> {
  const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(copy.reader);
  if (rows[0]?.integrity_check !== 'ok') throw new Error('The file is damaged.');
  if ((await appliedMigrations(copy)).length === 0) throw new Error('The file is not a backup of Obmen.');
  await migrate(copy);
  await install(copy, demo);
  const [problem] = await checkBooks(copy);
  if (problem) throw new Error(`Its ledger does not balance. ${problem}.`);
}

/** Makes a backup of the SQLite database by moving it, not reading it: damage is the usual reason to restore. */
export async function setAside(destination: Destination): Promise<string> {
  const file = sqliteFileOf(destination);
  const name = backupName(destination.clock(), 'replaced');
  for (const part of ['', '-wal', '-shm']) {
    if (existsSync(file + part))
      await rename(file + part, join(backupsFolderOf(destination.folder), name + part));
  }
  return name;
}

async function replaceSqlite(destination: Destination, vetted: string): Promise<string | undefined> {
  const unlock = lockFolder(destination.folder);
  try {
    const file = sqliteFileOf(destination);
    const holdsOffice = existsSync(file);
    await copySqlite(vetted, `${vetted}.whole`);
    const kept = await setAside(destination);
    await rename(`${vetted}.whole`, file);
    return holdsOffice ? kept : undefined;
  } finally {
    unlock();
  }
}

async function replacePostgres(destination: Destination, vetted: string): Promise<string | undefined> {
  return using(await openDatabase(destination, destination.log), async (database) => {
    if (await database.relay?.othersRun(database.reader))
      throw new Error('A service is running on this database. Stop every instance first.');
    const holdsOffice = (await appliedMigrations(database)).length > 0;
    const kept = holdsOffice ? await backUp({ ...destination, database }, 'replaced') : undefined;
    await migrate(database);
    await using(openSqlite(vetted), (source) => copyOffice(source, database));
    return kept?.name;
  });
}

/** Makes `backup` the office. Returns the name of the backup that keeps what it replaced, if there was anything. */
export function restore(destination: Destination, backup: string): Promise<string | undefined> {
  return inScratch(destination.folder, async (scratch) => {
    const vetted = join(scratch, 'vetted.db');
    try {
      await copyFile(backup, vetted);
      // What an earlier restore moved aside may still have its last commits in a log of its own.
      if (existsSync(`${backup}-wal`)) await copyFile(`${backup}-wal`, `${vetted}-wal`);
      await using(openSqlite(vetted), (copy) => vet(copy, destination.demo));
    } catch (cause) {
      throw new Error(`${backup} cannot be restored, and nothing was changed. ${(cause as Error).message}`, {
        cause,
      });
    }
    return (destination.url ? replacePostgres : replaceSqlite)(destination, vetted);
  });
}
