import { access, constants, mkdir, realpath, rename, rm } from 'node:fs/promises';
import { basename, isAbsolute, join, sep } from 'node:path';
import { audit } from '../audit/audit';
import type { Db } from '../db/database';
import { readFact, writeFact } from '../office/facts';
import { reasonOf } from '../office/reason';
import { attempt, isDue, readRoutine, resetRoutine, type Routine } from '../office/routine';
import type { Service } from '../office/service';
import { invalid } from '../refusal';
import { thinOut } from './daily';
import { UNFINISHED } from './encrypt-backup';
import { backupsFolderOf, isOutdated, listBackups } from './files';
import { readRecovery } from './recovery-key';
import { chunksOf, copyDiffers, digestOf, save } from './streams';

export const SECOND_COPY: Routine = { name: 'second copy', retrySeconds: 600 };
const FOLDER = 'secondBackupFolder';

export async function readSecondFolder(db: Db): Promise<string | null> {
  return (await readFact(db, FOLDER)) || null;
}

/**
 * The office gets a folder of its own, made here and never again. So two offices can share a disk, and a disk that
 * is not plugged in is told from the empty folder that it is mounted on.
 */
async function makeOwnFolder({ folder, installation, log }: Service, typed: string): Promise<string> {
  // Windows copies a path with quotes around it.
  const path = typed.replace(/^"(.*)"$/, '$1');
  if (!isAbsolute(path))
    throw invalid('folder', { ru: 'Нужен полный путь к папке', en: "Give the folder's full path" });
  try {
    const chosen = await realpath(path);
    if ((chosen + sep).startsWith((await realpath(folder)) + sep)) {
      throw invalid('folder', {
        ru: 'Это папка самого обменника. Укажите папку на другом диске.',
        en: "This is the office's own folder. Name one on another disk.",
      });
    }
    const name = `obmen-${installation.officeId.slice(0, 8)}`;
    const own = basename(chosen) === name ? chosen : join(chosen, name);
    await mkdir(own, { recursive: true, mode: 0o700 });
    await access(own, constants.W_OK);
    return own;
  } catch (err) {
    log.warn({ err }, 'A second folder was refused');
    throw invalid('folder', reasonOf(err));
  }
}

/** Returns the folder that copies will go to. */
export async function setSecondFolder(
  service: Service,
  typed: string | null,
  actorId: number,
): Promise<string | null> {
  const folder = typed ? await makeOwnFolder(service, typed) : null;
  await service.transact(async (tx) => {
    await writeFact(tx.db, FOLDER, folder ?? '');
    await resetRoutine(tx, SECOND_COPY);
    await audit(tx, { actorId, action: 'backup.folder_set', subject: 'backups', details: { folder } });
  });
  return folder;
}

/** The copy takes its name only once it has been read back and found the same. */
async function copyChecked(from: string, to: string, unfinished: string): Promise<void> {
  try {
    await save(chunksOf(from), unfinished);
    if ((await digestOf(chunksOf(from))) !== (await digestOf(chunksOf(unfinished)))) throw copyDiffers();
    await rename(unfinished, to);
  } finally {
    await rm(unfinished, { force: true });
  }
}

/** Sees to it that this instance's newest backup is in the second folder too, whoever made it. */
export async function copyToSecondFolder(service: Service): Promise<void> {
  const { reader } = service.database;
  const folder = await readSecondFolder(reader);
  if (!folder) return;
  // What a restore has replaced may be damaged, or lie in several files.
  const newest = (await listBackups(service.folder)).find(({ cause }) => cause !== 'replaced');
  // One that is about to be encrypted can wait for that.
  if (newest && isOutdated(newest, await readRecovery(reader))) return;
  const state = await readRoutine(reader, SECOND_COPY);
  if (!newest || (state.failure && !isDue(state, service.clock()))) return;
  const copy = join(folder, newest.name);
  const isThere = await access(copy).then(
    () => true,
    () => false,
  );
  if (isThere && state.succeededAt && !state.failure) return;

  await attempt(service, SECOND_COPY, async () => {
    const backup = join(backupsFolderOf(service.folder), newest.name);
    if (!isThere) await copyChecked(backup, copy, copy + UNFINISHED);
    await thinOut(service, folder);
  }).catch((err: unknown) => service.log.warn({ err }, 'A backup was not copied'));
}
