import { open, unlink, type FileHandle } from 'node:fs/promises';
import { sql } from 'kysely';
import type { Database, Db } from '../db/database';
import { using } from '../db/open';
import { openUnshared } from '../db/sqlite';
import { writeFact } from '../office/facts';
import { KEY_IN_DATABASE } from '../office/keyring';
import { conflict } from '../refusal';
import { booksProblems } from '../reports/check-books';
import type { Progress } from '../tasks/progress';
import { encrypt, type Lock } from './age';
import { copyPostgres, copySqliteInto } from './copy';
import { save, watching, type Chunks } from './streams';

const CHUNK_BYTES = 2 ** 16;

export interface BackupOrder {
  /** SQLite's file, or the migrations that the PostgreSQL database has had. */
  from: { file: string } | { migrations: string[] };
  to: string;
  lock?: Lock;
  carriedKey?: string;
  /** An upgrade or a command may be holding an older format than the check of the books reads. */
  checksBooks: boolean;
}

interface Office {
  db: Db;
  progress?: Progress;
}

/** Reads every page and index of a SQLite file, and returns the first damage that it finds. */
export async function damageIn(db: Db): Promise<string | undefined> {
  const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(db);
  return rows.find(({ integrity_check }) => integrity_check !== 'ok')?.integrity_check;
}

async function newProblemIn(copy: Db, office: Office): Promise<string | undefined> {
  const [problem] = await booksProblems({ ...office, db: copy }, undefined);
  // A true copy of wrong books is worth keeping.
  return problem && (await booksProblems(office, undefined)).length === 0 ? problem : undefined;
}

async function fill(copy: Database, office: Office, order: BackupOrder): Promise<void> {
  const { from, carriedKey, checksBooks } = order;
  await ('file' in from ? copySqliteInto(from.file, copy) : copyPostgres(office.db, from.migrations, copy));
  if (carriedKey) await writeFact(copy.writer, KEY_IN_DATABASE, carriedKey);
  office.progress?.throwIfCancelled();
  const fault = (await damageIn(copy.reader)) ?? (checksBooks && (await newProblemIn(copy.reader, office)));
  if (fault) {
    throw conflict('backup_failed', {
      ru: `Новая копия не прошла проверку и не сохранена: ${fault}`,
      en: `The new backup failed its check, and was not kept: ${fault}`,
    });
  }
}

/** A read stream would close the handle if it were cut short. */
async function* contentsOf(file: FileHandle, size: number): Chunks {
  for (let position = 0; position < size; position += CHUNK_BYTES) {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(CHUNK_BYTES), position });
    yield buffer.subarray(0, bytesRead);
  }
}

/**
 * Copies the office into a SQLite file, checks that, and writes it out. The plain copy loses its name while it is
 * still empty, so not even a kill leaves it behind.
 */
export async function writeBackup(office: Office, order: BackupOrder): Promise<void> {
  const name = `${order.to}.plain`;
  const file = await open(name, 'wx+', 0o600);
  try {
    await using(await openUnshared(name), async (copy) => {
      // Windows refuses while SQLite has it open. There the sweep of scratch folders clears up after a kill.
      if (process.platform !== 'win32') await unlink(name);
      await fill(copy, office, order);
    });
    const { size } = await file.stat();
    let done = 0;
    const plain = watching(contentsOf(file, size), () =>
      office.progress?.report(done++, size / CHUNK_BYTES + 1),
    );
    await save(order.lock ? await encrypt(plain, order.lock) : plain, order.to);
  } finally {
    // libsql holds the file until its statements are collected, and the disk would stay taken.
    await file.truncate().finally(() => file.close());
  }
}
