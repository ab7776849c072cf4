import { realpathSync } from 'node:fs';
import { hasRecoveryKey } from '../backups/recovery-key';
import type { Service } from '../office/service';
import { keyFileOf, readKeyFile, removeKeyFile, writeKeyFile } from '../sealing/key-file';

/** Whether the office had a recovery key when its spare was last seen to. A locked keychain prompts at every try. */
const seenTo = new WeakMap<Service, boolean>();

/** False too where the file that the service was given is the one in the data folder. */
export function hasSpareKey({ folder, key, keyFile }: Service): boolean {
  if (!readKeyFile(folder, key.id)) return false;
  return keyFile !== realpathSync(keyFileOf(folder, key.id));
}

/**
 * Puts the key in the keychain. The file in the data folder goes only when the key is held elsewhere,
 * and a recovery key would open the office should that be lost.
 */
export async function seeToSpareKey(service: Service): Promise<void> {
  const { folder, key, givenKey, keychain, database } = service;
  if (!givenKey && !keychain?.write) return;
  const isRecoverable = await hasRecoveryKey(database.reader);
  if (seenTo.get(service) === isRecoverable) return;
  if (hasSpareKey(service)) {
    const isHeld = givenKey !== undefined || (await keychain?.write?.(key));
    if (isHeld && isRecoverable) removeKeyFile(folder, key.id);
  } else if (!givenKey && !isRecoverable) writeKeyFile(folder, key);
  seenTo.set(service, isRecoverable);
}
