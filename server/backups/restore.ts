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
import { readFact } from '../office/facts';
import { install } from '../office/installation';
import { checkBooks } from '../reports/check-books';
import { reckonWithTheWorld } from './aftermath';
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

/** With its log: a database that was not closed, or was only moved aside, may have its last commits there. */
async function copyWithLog(file: string, to: string): Promise<void> {
  await copyFile(file, to);
  if (existsSync(`${file}-wal`)) await copyFile(`${file}-wal`, `${to}-wal`);
}

/** Readies the vetted copy, just before it takes the place of the SQLite file `replaced`, if there is one. */
type Prepare = (vetted: string, replaced: string | undefined) => Promise<void>;

async function compareAndReckon(
  { clock }: Destination,
  copy: Database,
  replaced: string,
  scratch: string,
): Promise<void> {
  await copyWithLog(replaced, scratch);
  await using(openSqlite(scratch), async (old) => {
    await migrate(old);
    const isSameOffice =
      (await readFact(old.reader, 'officeId')) === (await readFact(copy.reader, 'officeId'));
    if (!isSameOffice) throw new Error('It holds another office.');
    await copy.exclusively((db) => reckonWithTheWorld(db, old.reader, clock()));
  });
}

function reckon(destination: Destination, vetted: string, replaced: string | undefined): Promise<void> {
  return using(openSqlite(vetted), async (copy) => {
    if (replaced) {
      try {
        return await compareAndReckon(destination, copy, replaced, `${vetted}.replaced`);
      } catch (error) {
        // Damage is the usual reason to restore, and it can show at any read.
        destination.log.warn(
          { reason: (error as Error).message },
          'The replaced database cannot be compared with the backup',
        );
      }
    }
    await copy.exclusively((db) => reckonWithTheWorld(db, undefined, destination.clock()));
  });
}

async function replaceSqlite(
  destination: Destination,
  vetted: string,
  prepare?: Prepare,
): Promise<string | undefined> {
  const unlock = lockFolder(destination.folder);
  try {
    const file = sqliteFileOf(destination);
    const holdsOffice = existsSync(file);
    await prepare?.(vetted, holdsOffice ? file : undefined);
    await copySqlite(vetted, `${vetted}.whole`);
    const kept = await setAside(destination);
    await rename(`${vetted}.whole`, file);
    return holdsOffice ? kept : undefined;
  } finally {
    unlock();
  }
}

async function replacePostgres(
  destination: Destination,
  vetted: string,
  prepare?: Prepare,
): Promise<string | undefined> {
  return using(await openDatabase(destination, destination.log), async (database) => {
    if (await database.relay?.othersRun(database.reader))
      throw new Error('A service is running on this database. Stop every instance first.');
    const holdsOffice = (await appliedMigrations(database)).length > 0;
    const kept = holdsOffice ? await backUp({ ...destination, database }, 'replaced') : undefined;
    await prepare?.(vetted, kept && join(backupsFolderOf(destination.folder), kept.name));
    await migrate(database);
    await using(openSqlite(vetted), (source) => copyOffice(source, database));
    return kept?.name;
  });
}

/** Makes `backup` the office, row for row unless `prepare` changes it. Returns the name of the backup that keeps what it replaced, if there was anything. */
export function putInPlace(
  destination: Destination,
  backup: string,
  prepare?: Prepare,
): Promise<string | undefined> {
  return inScratch(destination.folder, async (scratch) => {
    const vetted = join(scratch, 'vetted.db');
    try {
      await copyWithLog(backup, vetted);
      await using(openSqlite(vetted), (copy) => vet(copy, destination.demo));
    } catch (cause) {
      throw new Error(`${backup} cannot be restored, and nothing was changed. ${(cause as Error).message}`, {
        cause,
      });
    }
    return (destination.url ? replacePostgres : replaceSqlite)(destination, vetted, prepare);
  });
}

/** Takes the office back to `backup`, with its logins ended, its numbers moved on and its debts frozen. */
export function restore(destination: Destination, backup: string): Promise<string | undefined> {
  return putInPlace(destination, backup, (vetted, replaced) => reckon(destination, vetted, replaced));
}
