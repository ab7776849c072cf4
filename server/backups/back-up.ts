import { statSync } from 'node:fs';
import { chmod, mkdtemp, readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import AsyncLibsql from 'libsql/promise';
import type { Backup, BackupCause } from '#shared/backups/calls';
import { DAY_SECONDS, secondsBetween, type Clock } from '../clock';
import type { Database } from '../db/database';
import { appliedMigrations } from '../db/migrate';
import type { Tasks, Watcher } from '../tasks/tasks';
import { copyPostgres } from './copy';
import { backupName, backupsFolderOf } from './files';
import { verify } from './verify';

const SCRATCH = 'unfinished-';
/** A younger one may belong to a command or an instance that is still at work. */
const SCRATCH_LIFE_SECONDS = DAY_SECONDS;

export interface BackupSource {
  database: Database;
  folder: string;
  clock: Clock;
  /** A running service's workers. */
  tasks?: Tasks;
}

/** One self-contained file from one moment of `file`. SQLite does it on another thread, so requests go on. */
export async function copySqlite(file: string, to: string): Promise<void> {
  const connection = new AsyncLibsql(file, {});
  try {
    await connection.exec(`vacuum into '${to.replaceAll("'", "''")}'`);
  } finally {
    connection.close();
  }
}

/** Gives `work` a folder on the backups' disk, and removes it afterwards. */
export async function inScratch<T>(folder: string, work: (scratch: string) => Promise<T>): Promise<T> {
  const scratch = await mkdtemp(join(backupsFolderOf(folder), SCRATCH));
  try {
    return await work(scratch);
  } finally {
    // Windows keeps a file that libsql has not yet let go of; a leftover is no reason to fail.
    await rm(scratch, { recursive: true, force: true }).catch(() => undefined);
  }
}

/** Removes the scratch folders that a crash has left. Each can hold a whole copy of the office. */
export async function sweepScratch({ folder, clock }: BackupSource): Promise<void> {
  const backupsFolder = backupsFolderOf(folder);
  for (const name of await readdir(backupsFolder)) {
    const scratch = join(backupsFolder, name);
    const changed = name.startsWith(SCRATCH) && statSync(scratch, { throwIfNoEntry: false })?.mtime;
    if (changed && secondsBetween(changed.toISOString(), clock()) > SCRATCH_LIFE_SECONDS)
      await rm(scratch, { recursive: true, force: true });
  }
}

async function asSqlite(
  { database, tasks }: BackupSource,
  scratch: string,
  watcher?: Watcher,
): Promise<string> {
  if (database.file) return database.file;
  const copy = { file: join(scratch, 'copy.db'), migrations: await appliedMigrations(database) };
  await (tasks
    ? tasks.run('copy postgres', copy, watcher)
    : database.snapshot((db) => copyPostgres({ db }, copy)));
  return copy.file;
}

/** A backup is one SQLite file with everything in it, whatever the engine. It takes its name only once it has been checked. */
export async function backUp(source: BackupSource, cause: BackupCause, watcher?: Watcher): Promise<Backup> {
  const { database, folder, clock, tasks } = source;
  const madeAt = clock();
  const name = backupName(madeAt, cause);
  const file = join(backupsFolderOf(folder), name);
  await database.check();
  await inScratch(folder, async (scratch) => {
    const unfinished = join(scratch, name);
    await copySqlite(await asSqlite(source, scratch, watcher), unfinished);
    await chmod(unfinished, 0o600);
    await verify(unfinished, tasks, watcher);
    await rename(unfinished, file);
  });
  return { name, cause, madeAt, bytes: (await stat(file)).size };
}
