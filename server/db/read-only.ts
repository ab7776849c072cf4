import { sql } from 'kysely';
import { createLog } from '../log';
import type { Db, Source } from './database';
import { using } from './open';
import { openReader } from './sqlite';

async function readSqlite<T>(file: string, work: (db: Db) => Promise<T>): Promise<T> {
  const reader = openReader(file);
  try {
    // A large sort goes to disk.
    for (const pragma of ['query_only = on', 'temp_store = file'])
      await sql.raw(`pragma ${pragma}`).execute(reader);
    return await reader.transaction().execute(work);
  } finally {
    await reader.destroy();
  }
}

async function readPostgres<T>(url: string, work: (db: Db) => Promise<T>): Promise<T> {
  const { openPostgres } = await import('./postgres');
  // Only idle connections are logged, and this one is never idle.
  return using(openPostgres(url, createLog({ write: () => undefined })), (database) =>
    database.snapshot(async (db) => {
      await sql`set transaction read only`.execute(db);
      return work(db);
    }),
  );
}

/** Runs `work` against one state of the data, on a connection of its own that cannot write. */
export function readOnly<T>(source: Source, work: (db: Db) => Promise<T>): Promise<T> {
  return 'file' in source ? readSqlite(source.file, work) : readPostgres(source.url, work);
}
