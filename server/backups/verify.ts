import { constants, copyFile } from 'node:fs/promises';
import { sql } from 'kysely';
import type { Db } from '../db/database';
import { readOnly } from '../db/read-only';
import { conflict } from '../refusal';
import type { Tasks, Watcher } from '../tasks/tasks';

/** Reads every page and index of a SQLite file, and returns the first damage that it finds. */
export async function damageIn({ db }: { db: Db }): Promise<string | undefined> {
  const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(db);
  return rows.find(({ integrity_check }) => integrity_check !== 'ok')?.integrity_check;
}

async function faultOf(file: string, tasks: Tasks, watcher?: Watcher): Promise<string | undefined> {
  const onBackup = { ...watcher, source: { file } };
  const damage = await tasks.run('find damage', undefined, onBackup);
  if (damage) return damage;
  const [problem] = await tasks.run('check books', undefined, onBackup);
  // A true copy of wrong books is worth keeping.
  return problem && (await tasks.run('check books', undefined, watcher)).length === 0 ? problem : undefined;
}

/**
 * Throws unless a new backup can be opened and is whole. A service has its workers do that, and check the books too.
 * A command or an upgrade has nobody to keep waiting, and may be holding an older format than the books' check reads.
 */
export async function verify(backup: string, tasks?: Tasks, watcher?: Watcher): Promise<void> {
  // Opening a file changes its header, and on Windows keeps it from being renamed.
  const file = `${backup}.opened`;
  await copyFile(backup, file, constants.COPYFILE_FICLONE);
  const fault = await (tasks ? faultOf(file, tasks, watcher) : readOnly({ file }, (db) => damageIn({ db })));
  if (fault) {
    throw conflict('backup_failed', {
      ru: `Новая копия не прошла проверку и не сохранена: ${fault}`,
      en: `The new backup failed its check, and was not kept: ${fault}`,
    });
  }
}
