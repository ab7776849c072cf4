import { anyRowIn } from '../db/any-row';
import type { Database, Db } from '../db/database';
import { migrate } from '../db/migrate';
import { using } from '../db/open';
import { openSqlite } from '../db/sqlite';
import { readFact } from '../office/facts';
import { findKey, findKeyById, keyIdOf } from '../office/keyring';
import { OfficeKey } from '../sealing/office-key';
import { reckonWithTheWorld } from './aftermath';
import { keepNote, readNote } from './machine-note';
import { dropUnconfirmed } from './new-key';
import { putInPlace, type Destination } from './put-in-place';
import { knows, readRecovery, recoveryFor, writeRecovery, type Recovery } from './recovery-key';
import { inScratch } from './scratch';
import { keepSecondFactors } from './second-factors';
import { because, cannotRestore } from './unfit';
import { vet, type KeyHolder, type Vetted } from './vet';

/** What could be read of the office that a restore writes over. */
interface Replaced {
  file: string;
  officeId?: string;
  hasBooks: boolean;
  recovery?: Recovery;
  key?: OfficeKey;
}

/** Damage is the usual reason to restore, and it can show at any read. */
async function ifReadable<T>(
  { log }: Destination,
  file: string,
  read: (old: Database) => Promise<T>,
): Promise<T | undefined> {
  try {
    return await using(openSqlite(file), read);
  } catch (error) {
    log.warn(
      { reason: (error as Error).message },
      'The replaced database cannot be compared with the backup',
    );
    return undefined;
  }
}

function readReplaced(destination: Destination, file: string): Promise<Replaced | undefined> {
  return ifReadable(destination, file, async (old) => {
    await migrate(old);
    const db = old.reader;
    return {
      file,
      officeId: await readFact(db, 'officeId'),
      hasBooks: await anyRowIn({ db }, 'entries'),
      recovery: await readRecovery(db),
      key: await findKey(destination, db),
    };
  });
}

async function reckon(
  destination: Destination,
  copy: Database,
  replaced: Replaced | undefined,
  key: OfficeKey | undefined,
): Promise<void> {
  async function against(old?: Db): Promise<true> {
    await copy.exclusively(async (db) => {
      await reckonWithTheWorld(db, old, destination.clock());
      // Sealed with another key, they would shut their owners out.
      if (old && (await keyIdOf(old)) === key?.id) await keepSecondFactors(db, old);
    });
    return true;
  }
  const isCompared =
    replaced && (await ifReadable(destination, replaced.file, ({ reader }) => against(reader)));
  if (!isCompared) await against();
}

function newer(one: Recovery, other: Recovery): Recovery {
  return other.id !== one.id && knows(other, one.id) ? other : one;
}

/** Sees to it that no replaced recovery key comes back into force. Resolves with the office key to go on with. */
async function keepKeys(
  destination: Destination,
  db: Db,
  vetted: Vetted,
  replaced: Replaced | undefined,
): Promise<OfficeKey | undefined> {
  const { officeId, opened } = vetted;
  const note = await readNote(destination.folder);
  const known = [replaced?.recovery, note?.officeId === officeId ? note.recovery : undefined].filter(
    (one) => one !== undefined,
  );
  const own = await readRecovery(db);
  let recovery = known.length > 0 ? [...known, ...(own ? [own] : [])].reduce(newer) : own;
  // Where nothing else is known, a paper that is not the backup's own is a later one, to which it was encrypted anew.
  const later = known.length === 0 && opened?.paper?.id !== own?.id ? opened?.paper : undefined;
  const inForce = later ? { recipient: later.recipient, confirmedAt: destination.clock() } : recovery;
  if (!inForce) return vetted.key ?? replaced?.key;

  const key =
    vetted.key ??
    replaced?.key ??
    (recovery && (await findKeyById(destination, recovery.officeKeyId))) ??
    OfficeKey.random();
  if (later || recovery?.officeKeyId !== key.id) recovery = await recoveryFor(inForce, key, recovery);
  await writeRecovery(db, recovery);
  await keepNote(destination.folder, { officeId, recovery });
  return key;
}

/** Takes the office back to `backup`, with its logins ended, its numbers moved on and its debts frozen. */
export function restore(
  destination: Destination,
  backup: string,
  holder?: KeyHolder,
): Promise<string | undefined> {
  return inScratch(destination.folder, async (scratch) => {
    const vetted = await vet(destination, backup, scratch, holder);
    return putInPlace(destination, vetted, async (file) => {
      const found = file ? await readReplaced(destination, file) : undefined;
      const replaced = found?.officeId === vetted.officeId ? found : undefined;
      // A plain backup may take another office's place, as it could in every release.
      if (vetted.opened && found?.hasBooks && !replaced) throw cannotRestore(backup, because.anotherOffice());
      return using(openSqlite(vetted.file), async (copy) => {
        await reckon(destination, copy, replaced, vetted.key ?? replaced?.key);
        await dropUnconfirmed(copy.writer);
        return keepKeys(destination, copy.writer, vetted, replaced);
      });
    });
  });
}
