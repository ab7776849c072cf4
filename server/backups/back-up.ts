import { rename, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Backup, BackupCause } from '#shared/backups/calls';
import type { Clock } from '../clock';
import type { Database } from '../db/database';
import { appliedMigrations } from '../db/migrate';
import { findKey, keyIdOf, type KeyPlace } from '../office/keyring';
import type { OfficeKey } from '../sealing/office-key';
import type { Tasks, Watcher } from '../tasks/tasks';
import { backupName, backupsFolderOf } from './files';
import { readRecovery } from './recovery-key';
import { inScratch } from './scratch';
import { writeBackup, type BackupOrder } from './write-backup';

export interface BackupSource extends KeyPlace {
  database: Database;
  clock: Clock;
  /** A running service has them. */
  tasks?: Tasks;
  /** Saves looking for the office's key, if it is that one. */
  key?: OfficeKey;
}

/** With no recovery key, a backup must hold the office key itself, or no other machine could read it. */
async function keyToCarry(source: BackupSource, cause: BackupCause): Promise<string | undefined> {
  const { reader } = source.database;
  const id = await keyIdOf(reader);
  if (!id) return undefined;
  const key = source.key?.id === id ? source.key : await findKey(source, reader);
  // A restore is the way out of a lost key, so what it replaces is kept as it is.
  if (key || cause === 'replaced') return key?.toText();
  throw new Error(
    'The office key was not found, and a backup without it could not be restored. Give this command the key as the service gets it, or confirm a recovery key.',
  );
}

/**
 * A backup is one SQLite file with everything in it, whatever the engine, encrypted once there is a recovery key.
 * It takes its name only once it has been checked.
 */
export async function backUp(source: BackupSource, cause: BackupCause, watcher?: Watcher): Promise<Backup> {
  const { database, folder, clock, tasks } = source;
  await database.check();
  const recovery = await readRecovery(database.reader);
  const madeAt = clock();
  const name = backupName(madeAt, cause, recovery?.id);
  const file = join(backupsFolderOf(folder), name);
  return inScratch(folder, async (scratch) => {
    const order: BackupOrder = {
      from: database.file ? { file: database.file } : { migrations: await appliedMigrations(database) },
      to: join(scratch, name),
      lock: recovery,
      carriedKey: recovery ? undefined : await keyToCarry(source, cause),
      checksBooks: tasks !== undefined,
    };
    await (tasks
      ? tasks.run('write backup', order, watcher)
      : database.snapshot((db) => writeBackup({ db }, order)));
    const { size } = await stat(order.to);
    await rename(order.to, file);
    return { name, cause, madeAt, bytes: size, keyId: recovery?.id ?? null };
  });
}
