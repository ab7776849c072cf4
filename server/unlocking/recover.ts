import type { Localized } from '#shared/i18n/language';
import { openOfficeKey, readRecovery } from '../backups/recovery-key';
import type { Database } from '../db/database';
import { keepKey, Locked, type KeyPlace } from '../office/keyring';
import { nextFrom, type ParentPort } from '../parent';
import { Refusal } from '../refusal';

const STILL_LOCKED = {
  ru: 'Ключ обменника по-прежнему не найден.',
  en: "The office's key still cannot be found.",
};

/** Gives this machine the office's key again. */
export async function recoverKey(place: KeyPlace, database: Database, recoveryKey: string): Promise<void> {
  await keepKey(place, database, await openOfficeKey(database.reader, recoveryKey));
}

/** Tries `start` until it is not locked out. Between the tries the app asks a person for the recovery key. */
export async function whenUnlocked<T>(
  app: ParentPort,
  place: KeyPlace,
  database: Database,
  start: () => Promise<T>,
): Promise<T> {
  let problem: Localized | undefined;
  for (;;) {
    const started = await start().catch((error: unknown) =>
      error instanceof Locked ? error : Promise.reject(error),
    );
    if (!(started instanceof Locked)) return started;
    const lock = { recoveryId: (await readRecovery(database.reader))?.id ?? null, keyFile: started.keyFile };
    app.postMessage({ type: 'locked', lock, problem });
    const { recoveryKey } = await nextFrom(app, 'unlock', 'stop').then((message) =>
      message.type === 'stop' ? Promise.reject(started) : message,
    );
    problem = STILL_LOCKED;
    try {
      if (recoveryKey) await recoverKey(place, database, recoveryKey);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem = error.detail;
    }
  }
}
