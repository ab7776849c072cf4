import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { backupCause, type Backup, type BackupCause } from '#shared/backups/calls';
import type { Time } from '../clock';
import { makeFolder } from '../db/open';

const NAME = /^obmen-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d\.\d{3})Z-(\w+)\.db$/;

/** The folder of an office's backups. */
export function backupsFolderOf(folder: string): string {
  return makeFolder(join(folder, 'backups'));
}

/** Windows allows no colon in a file's name. */
export function backupName(madeAt: Time, cause: BackupCause): string {
  return `obmen-${madeAt.replaceAll(':', '-')}-${cause}.db`;
}

async function backupsIn(backupsFolder: string): Promise<Backup[]> {
  const backups: Backup[] = [];
  for (const name of (await readdir(backupsFolder)).sort().reverse()) {
    const [, day, hour, minute, second, suffix] = NAME.exec(name) ?? [];
    const cause = backupCause.safeParse(suffix).data;
    if (cause)
      backups.push({
        name,
        cause,
        madeAt: `${day}T${hour}:${minute}:${second}Z`,
        bytes: (await stat(join(backupsFolder, name))).size,
      });
  }
  return backups;
}

/** Newest first. */
export async function listBackups(folder: string): Promise<Backup[]> {
  return backupsIn(backupsFolderOf(folder));
}

export async function removeOldDailies(backupsFolder: string, kept: number): Promise<void> {
  const daily = (await backupsIn(backupsFolder)).filter(({ cause }) => cause === 'daily');
  for (const { name } of daily.slice(kept)) await rm(join(backupsFolder, name));
}
