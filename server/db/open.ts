import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Log } from '../log';
import type { Access, Database } from './database';
import { openSqlite } from './sqlite';
import { WAITS, type Waits } from './waits';

/** Where an office is kept: in PostgreSQL if there is a `url`, else in SQLite in its folder. */
export interface Place {
  folder: string;
  url?: string;
  waits?: Waits;
}

export function sqliteFileOf({ folder }: Place): string {
  return join(folder, 'obmen.db');
}

export function noOfficeIn({ folder }: Place): Error {
  return new Error(`There is no office in ${folder}. Name its folder with --data.`);
}

/** For a command that must not make an empty office out of a mistyped folder. */
export function requireOffice(place: Place): void {
  if (!place.url && !existsSync(sqliteFileOf(place))) throw noOfficeIn(place);
}

/** What follows a database's name in the names of its files. */
export const SQLITE_PARTS = ['', '-wal', '-shm'];

export function makeFolder(folder: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

export async function openDatabase(place: Place, log: Log, access: Access = 'owner'): Promise<Database> {
  const { waits = WAITS } = place;
  makeFolder(place.folder);
  if (!place.url) return openSqlite(sqliteFileOf(place), access, waits);
  const { openPostgres } = await import('./postgres');
  return openPostgres(place.url, log, waits);
}

/** Closes the database once `work` is over, however it ends. */
export async function using<T>(database: Database, work: (database: Database) => Promise<T>): Promise<T> {
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
