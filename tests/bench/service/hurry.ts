import { sql } from 'kysely';
import type { Database } from '#server/db/database';

/** Makes SQLite write a scratch office's millions of rows sooner. They need not survive a power cut. */
export async function hurry({ engine, writer }: Database) {
  if (engine !== 'sqlite') return;
  for (const pragma of ['synchronous = off', 'foreign_keys = off', 'cache_size = -2000000'])
    await sql.raw(`pragma ${pragma}`).execute(writer);
}
