import { readRecovery } from '../backups/recovery-key';
import { appliedMigrations } from '../db/migrate';
import { openDatabase, requireOffice, using } from '../db/open';
import { createLog } from '../log';
import { findKey, keyIdOf } from '../office/keyring';
import { keyFileOf } from '../sealing/key-file';
import { recoverKey } from '../unlocking/recover';
import { askRecoveryKey } from './ask-recovery-key';
import type { Options } from './options';

/** Gives this machine, or a newly given key, the key of an office that has lost it. */
export async function unlock(options: Options): Promise<string> {
  const { folder, url, givenKey } = options;
  requireOffice(options);
  return using(await openDatabase(options, createLog(process.stderr), 'visitor'), async (database) => {
    const db = database.reader;
    const id = (await appliedMigrations(database)).length > 0 && (await keyIdOf(db));
    // A key that only the keychain has is of no use to a service that runs with no desktop.
    if (!id || (await findKey({ folder, givenKey }, db)))
      return 'The office is not locked. Nothing was changed.';
    const recovery = await readRecovery(db);
    if (!recovery) {
      throw new Error(
        'This office has no recovery key. Find the key that it had, or restore a backup: those made without a recovery key hold the key.',
      );
    }
    await recoverKey(options, database, await askRecoveryKey(options, recovery.id));
    if (givenKey) return 'Unlocked. From now on the office opens with the key that was given.';
    return `Unlocked. The office's key now lies in ${url ? 'its database' : keyFileOf(folder, id)}.`;
  });
}
