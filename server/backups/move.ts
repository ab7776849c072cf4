import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from '../db/database';
import { lockFolder } from '../db/folder-lock';
import { appliedMigrations } from '../db/migrate';
import { noOfficeIn, openDatabase, sqliteFileOf, using } from '../db/open';
import { openSqlite } from '../db/sqlite';
import { readFact } from '../office/facts';
import { compact } from './copy';
import { listBackups } from './files';
import { putInPlace, setAside, type Destination } from './put-in-place';
import { inScratch } from './scratch';
import { vet } from './vet';

/** A move that was cut short can leave tables with no office in them. */
async function officeIn(database: Database): Promise<string | undefined> {
  return (await appliedMigrations(database)).length > 0 ? readFact(database.reader, 'officeId') : undefined;
}

async function hasGoneOn(target: Database, source: Database): Promise<boolean> {
  const newest = await target.reader
    .selectFrom('audit')
    .select(['id', 'at', 'action'])
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!newest) return false;
  const same = source.reader.selectFrom('audit').select('id');
  return !(await same.where((eb) => eb.and(newest)).executeTakeFirst());
}

/** The target may hold nothing, or what an earlier run of this move put there. */
async function requireRoom(target: Database, source: Database): Promise<void> {
  const held = await officeIn(target);
  if (!held) return;
  if (held !== (await officeIn(source)))
    throw new Error('That PostgreSQL database already holds an office. Name an empty one.');
  if (await hasGoneOn(target, source)) {
    throw new Error(
      'This office has been moved there before, and worked on since. Nothing was changed. To go on with it, take obmen.db out of the data folder; to start again from obmen.db, name an empty database.',
    );
  }
}

/** The backup that a move left, if only its last word was lost. */
async function keptByEarlierMove(destination: Destination): Promise<string> {
  const backups = existsSync(destination.folder) ? await listBackups(destination.folder) : [];
  const kept = backups.find(({ cause }) => cause === 'replaced');
  if (kept && (await using(await openDatabase(destination, destination.log), officeIn))) return kept.name;
  throw noOfficeIn(destination);
}

/**
 * Moves the folder's SQLite office into an empty PostgreSQL database. Returns the backup that keeps the old file.
 * Cut short at any point, it can be run again.
 */
export async function moveToPostgres(destination: Destination): Promise<string> {
  const file = sqliteFileOf(destination);
  if (!existsSync(file)) return keptByEarlierMove(destination);
  const unlock = lockFolder(destination.folder);
  try {
    await inScratch(destination.folder, async (scratch) => {
      const copy = join(scratch, 'office.db');
      await compact(file, copy);
      await using(await openDatabase(destination, destination.log), (target) =>
        using(openSqlite(copy), (source) => requireRoom(target, source)),
      );
      await putInPlace(destination, await vet(destination, copy, scratch));
    });
    // Left where it is, it could be started by mistake and keep a second set of books.
    return await setAside(destination);
  } finally {
    unlock();
  }
}
