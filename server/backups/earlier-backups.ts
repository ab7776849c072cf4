import { existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Localized } from '#shared/i18n/language';
import { DAY_SECONDS } from '../clock';
import { reasonOf } from '../office/reason';
import { isDue, noteOutcome, readRoutine, wasPutOff, type Routine } from '../office/routine';
import type { Service } from '../office/service';
import type { Watcher } from '../tasks/tasks';
import { UNFINISHED } from './encrypt-backup';
import { backupName, backupsFolderOf, backupsIn, isOutdated } from './files';
import { keepNote } from './machine-note';
import { ownIdentities, readRecovery, type Recovery } from './recovery-key';
import { readSecondFolder } from './second-folder';

export const EARLIER_BACKUPS: Routine = { name: 'earlier backups', retrySeconds: 600 };

const inTurn = pLimit(1);

/** What a kill has left. A younger file may be another instance's. */
async function sweepUnfinished(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((other) => other.endsWith(UNFINISHED))) {
    const file = join(folder, name);
    const found = await stat(file).catch(() => undefined);
    // A plain one is a copy to the second folder, begun before there was a key.
    if (found && (!name.includes('.age') || Date.now() - found.mtimeMs > DAY_SECONDS * 1000))
      await rm(file, { force: true });
  }
}

/** One that fails does not hold up the rest. Resolves with the first failure, if any. */
async function encryptFolder(
  { tasks, key, log }: Service,
  folder: string,
  recovery: Recovery,
  watcher?: Watcher,
): Promise<Localized | undefined> {
  let failure: Localized | undefined;
  await sweepUnfinished(folder);
  for (const backup of (await backupsIn(folder)).filter((other) => isOutdated(other, recovery))) {
    const from = join(folder, backup.name);
    const to = join(folder, backupName(backup.madeAt, backup.cause, recovery.id));
    try {
      await tasks.run(
        'encrypt backup',
        { from, to, lock: recovery, identities: ownIdentities(key, recovery) },
        watcher,
      );
    } catch (err) {
      if (wasPutOff(err)) throw err;
      // Thinned out meanwhile, or done by another instance.
      if (!existsSync(from)) continue;
      log.error({ err, file: from }, 'An earlier backup was not encrypted');
      const { ru, en } = reasonOf(err);
      failure ??= {
        ru: `Не удалось зашифровать ${from}. ${ru}`,
        en: `${from} could not be encrypted. ${en}`,
      };
    }
  }
  return failure;
}

async function encryptBothFolders(service: Service, watcher?: Watcher): Promise<void> {
  const { reader } = service.database;
  const recovery = await readRecovery(reader);
  if (!recovery) return;
  await keepNote(service.folder, { officeId: service.installation.officeId, recovery });
  const state = await readRoutine(reader, EARLIER_BACKUPS);
  if (state.failure && !isDue(state, service.clock())) return;

  const second = await readSecondFolder(reader);
  const own = await encryptFolder(service, backupsFolderOf(service.folder), recovery, watcher);
  // A disk that is not connected is the second copy's trouble. Its turn comes when it is back.
  const isConnected = second && (await stat(second).catch(() => undefined));
  const other = isConnected ? await encryptFolder(service, second, recovery, watcher) : undefined;
  if (own ?? other ?? state.failure) await noteOutcome(service, EARLIER_BACKUPS, own ?? other ?? null);
}

/** Encrypts to the recovery key what was backed up before it, in both folders. A failure goes to the health page. */
export function encryptEarlierBackups(service: Service, watcher?: Watcher): Promise<void> {
  return inTurn(() => encryptBothFolders(service, watcher)).catch(async (err: unknown) => {
    if (wasPutOff(err)) return;
    service.log.error({ err }, 'Earlier backups were not encrypted');
    await noteOutcome(service, EARLIER_BACKUPS, reasonOf(err));
  });
}
