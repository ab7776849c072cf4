import { statSync } from 'node:fs';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { lockFolder } from '../db/folder-lock';
import { backupsFolderOf } from './files';

const SCRATCH = 'unfinished-';
/** A younger one may not have been locked yet. */
const LOCKED_WITHIN_MS = 5000;

function remove(scratch: string): Promise<void> {
  // Windows keeps a file that libsql has not yet let go of; a leftover is no reason to fail.
  return rm(scratch, { recursive: true, force: true }).catch(() => undefined);
}

function isAbandoned(scratch: string): boolean {
  const changedAtMs = statSync(scratch, { throwIfNoEntry: false })?.mtimeMs;
  if (!changedAtMs || Math.abs(Date.now() - changedAtMs) < LOCKED_WITHIN_MS) return false;
  try {
    lockFolder(scratch, 0)();
    return true;
  } catch {
    return false;
  }
}

/** Removes the scratch folders of processes that have died. A restore's holds a whole copy of the office. */
export async function sweepScratch({ folder }: { folder: string }): Promise<void> {
  const backupsFolder = backupsFolderOf(folder);
  for (const name of await readdir(backupsFolder)) {
    const scratch = join(backupsFolder, name);
    if (name.startsWith(SCRATCH) && isAbandoned(scratch)) await remove(scratch);
  }
}

/** Gives `work` a folder on the backups' disk, and removes it afterwards. */
export async function inScratch<T>(folder: string, work: (scratch: string) => Promise<T>): Promise<T> {
  await sweepScratch({ folder });
  const scratch = await mkdtemp(join(backupsFolderOf(folder), SCRATCH));
  const unlock = lockFolder(scratch);
  try {
    return await work(scratch);
  } finally {
    unlock();
    await remove(scratch);
  }
}
