import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { lockFolder } from '../db/folder-lock';
import { appliedMigrations } from '../db/migrate';
import { openDatabase, sqliteFileOf, using } from '../db/open';
import { copySqlite, inScratch } from './back-up';
import { putInPlace, setAside, type Destination } from './restore';

/** Moves the folder's SQLite office into an empty PostgreSQL database. Returns the backup that keeps the old file. */
export async function moveToPostgres(destination: Destination): Promise<string> {
  const file = sqliteFileOf(destination);
  if (!existsSync(file))
    throw new Error(`There is no office in ${destination.folder}. Name its folder with --data.`);
  const unlock = lockFolder(destination.folder);
  try {
    const taken = await using(await openDatabase(destination, destination.log), appliedMigrations);
    if (taken.length > 0)
      throw new Error('That PostgreSQL database already holds an office. Name an empty one.');
    await inScratch(destination.folder, async (scratch) => {
      await copySqlite(file, join(scratch, 'office.db'));
      await putInPlace(destination, join(scratch, 'office.db'));
    });
    // Left where it is, it could be started by mistake and keep a second set of books.
    return await setAside(destination);
  } finally {
    unlock();
  }
}
