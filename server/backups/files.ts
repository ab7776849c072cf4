import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { backupCause, type Backup, type BackupCause } from '#shared/backups/calls';
import type { Time } from '../clock';
import { makeFolder } from '../db/open';
import { knows, type Recovery } from './recovery-key';

const NAME = /^obmen-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d\.\d{3})Z-(\w+)(?:\.db|-key-\w+\.db\.age)$/;

/** The folder of an office's backups. */
export function backupsFolderOf(folder: string): string {
  return makeFolder(join(folder, 'backups'));
}

/** An encrypted backup's name says which recovery key opens it. Windows allows no colon in a name. */
export function backupName(madeAt: Time, cause: BackupCause, keyId?: string): string {
  return `obmen-${madeAt.replaceAll(':', '-')}-${cause}${keyId ? `-key-${keyId}.db.age` : '.db'}`;
}

export function keyIdIn(name: string): string | null {
  return /-key-(\w+)\.db\.age$/.exec(name)?.[1] ?? null;
}

/** Whether it is plain though there is a recovery key, or is encrypted to one that has been replaced. */
export function isOutdated({ keyId }: Backup, recovery: Recovery | undefined): boolean {
  return recovery !== undefined && keyId !== recovery.id && (keyId === null || knows(recovery, keyId));
}

/** Newest first. */
export async function backupsIn(backupsFolder: string): Promise<Backup[]> {
  const backups: Backup[] = [];
  for (const name of (await readdir(backupsFolder)).sort().reverse()) {
    const [, day, hour, minute, second, suffix] = NAME.exec(name) ?? [];
    const cause = backupCause.safeParse(suffix).data;
    // It may have been encrypted or thinned out this moment.
    const found = cause && (await stat(join(backupsFolder, name)).catch(() => undefined));
    if (cause && found) {
      const madeAt = `${day}T${hour}:${minute}:${second}Z`;
      backups.push({ name, cause, madeAt, bytes: found.size, keyId: keyIdIn(name) });
    }
  }
  return backups;
}

/** Newest first. */
export async function listBackups(folder: string): Promise<Backup[]> {
  return backupsIn(backupsFolderOf(folder));
}

export async function removeOldDailies(backupsFolder: string, kept: number): Promise<void> {
  const daily = (await backupsIn(backupsFolder)).filter(({ cause }) => cause === 'daily');
  // By their times: for a moment, one that is being encrypted lies there twice.
  const old = new Set([...new Set(daily.map(({ madeAt }) => madeAt))].slice(kept));
  for (const { name, madeAt } of daily)
    if (old.has(madeAt)) await rm(join(backupsFolder, name), { force: true });
}
