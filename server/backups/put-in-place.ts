import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Clock } from '../clock';
import { lockFolder } from '../db/folder-lock';
import { appliedMigrations, migrate } from '../db/migrate';
import { openDatabase, SQLITE_PARTS, sqliteFileOf, using, type Place } from '../db/open';
import { openSqlite } from '../db/sqlite';
import type { Log } from '../log';
import { keepKey, type KeyPlace } from '../office/keyring';
import type { OfficeKey } from '../sealing/office-key';
import { backUp } from './back-up';
import { compact, copyOffice, copyPostgres, copyWithLog } from './copy';
import { encryptBackup } from './encrypt-backup';
import { backupName, backupsFolderOf } from './files';
import { readNote } from './machine-note';
import { inScratch } from './scratch';
import type { Vetted } from './vet';

export interface Destination extends Place, KeyPlace {
  demo: boolean;
  clock: Clock;
  log: Log;
}

/**
 * Readies the vetted copy, just before it takes the place of the office. `replaced` is a scratch copy of that, if
 * there is one. Resolves with the key to go on with.
 */
type Prepare = (replaced: string | undefined) => Promise<OfficeKey | undefined>;

/** Keeps a database that cannot be read, byte for byte. */
async function moveAside({ clock, folder, log }: Destination, file: string): Promise<string> {
  const recovery = (await readNote(folder))?.recovery;
  const madeAt = clock();
  const [plain, encrypted] = [backupName(madeAt, 'replaced'), backupName(madeAt, 'replaced', recovery?.id)];
  const [from, to] = [join(backupsFolderOf(folder), plain), join(backupsFolderOf(folder), encrypted)];
  for (const part of SQLITE_PARTS) if (existsSync(file + part)) await rename(file + part, from + part);
  if (!recovery) return plain;
  return encryptBackup({}, { from, to, lock: recovery, identities: [] }).then(
    () => encrypted,
    (err: unknown) => {
      log.warn({ err }, 'The replaced database is not encrypted yet. The service will see to it.');
      return plain;
    },
  );
}

/** Turns the SQLite database into a backup, and returns its name. Damage is the usual reason to restore, so that must not stop it. */
export async function setAside(destination: Destination): Promise<string> {
  const file = sqliteFileOf(destination);
  const kept = await inScratch(destination.folder, async (scratch) => {
    // Opening a damaged file could change it.
    const copy = join(scratch, 'replaced.db');
    await copyWithLog(file, copy);
    return using(openSqlite(copy), (database) => backUp({ ...destination, database }, 'replaced'));
  }).catch(() => undefined);
  if (!kept) return moveAside(destination, file);
  for (const part of SQLITE_PARTS) await rm(file + part, { force: true });
  return kept.name;
}

async function replaceSqlite(
  destination: Destination,
  vetted: string,
  prepare: Prepare,
): Promise<string | undefined> {
  const unlock = lockFolder(destination.folder);
  try {
    const file = sqliteFileOf(destination);
    const replaced = existsSync(file) ? `${vetted}.replaced` : undefined;
    // It may be the disk that is damaged.
    const isCopied =
      replaced &&
      (await copyWithLog(file, replaced).then(
        () => true,
        () => false,
      ));
    const key = await prepare(isCopied ? replaced : undefined);
    if (key) await using(openSqlite(vetted), (copy) => keepKey(destination, copy, key));
    await compact(vetted, `${vetted}.whole`);
    const kept = replaced && (await setAside(destination));
    // A log whose database was removed by hand would be taken for the new one's.
    for (const part of SQLITE_PARTS) await rm(file + part, { force: true });
    await rename(`${vetted}.whole`, file);
    return kept;
  } finally {
    unlock();
  }
}

async function replacePostgres(
  destination: Destination,
  vetted: string,
  prepare: Prepare,
): Promise<string | undefined> {
  return using(await openDatabase(destination, destination.log), async (database) => {
    if (await database.relay?.othersRun(database.reader))
      throw new Error('A service is running on this database. Stop every instance first.');
    const migrations = await appliedMigrations(database);
    const replaced = migrations.length > 0 ? `${vetted}.replaced` : undefined;
    if (replaced)
      await using(openSqlite(replaced), (copy) =>
        database.snapshot((db) => copyPostgres(db, migrations, copy)),
      );
    const key = await prepare(replaced);
    const kept = replaced && (await backUp({ ...destination, database, key }, 'replaced')).name;
    await migrate(database);
    await using(openSqlite(vetted), async (source) => {
      // So that the office and its key arrive in one transaction.
      if (key) await keepKey(destination, source, key, 'postgres');
      await copyOffice(source, database);
    });
    return kept;
  });
}

/** Makes the vetted copy the office, row for row unless `prepare` changes it. Returns the name of the backup that keeps what it replaced, if there was anything. */
export function putInPlace(
  destination: Destination,
  { file, key }: Vetted,
  prepare: Prepare = async () => key,
): Promise<string | undefined> {
  return (destination.url ? replacePostgres : replaceSqlite)(destination, file, prepare);
}
