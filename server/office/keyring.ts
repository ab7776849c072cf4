import type { Database, Db, Engine } from '../db/database';
import { keyFileOf, readKeyFile, writeKeyFile } from '../sealing/key-file';
import { OfficeKey, type Sealed } from '../sealing/office-key';
import { readFact, removeFact, writeFact, writeSealedFact } from './facts';

const KEY_ID = 'keyId';
/**
 * The key itself. PostgreSQL's instances share nothing else, so there it stays until they are given a key.
 * A backup that is not encrypted carries it there too.
 */
export const KEY_IN_DATABASE = 'officeKey';
/** The key, sealed with the one that the service is given. So any given key will do, and it can be replaced. */
const UNDER_GIVEN = 'officeKeyUnderGiven';

/** The system's keychain. A failure is never thrown. */
export interface Keychain {
  read(id: string): Promise<OfficeKey | undefined>;
  /** True once it has the key for certain. Only the app writes there. */
  write?(key: OfficeKey): Promise<boolean>;
}

/** Where this machine may have the key of an office. */
export interface KeyPlace {
  folder: string;
  /** From a variable, or from the file `keyFile`. */
  givenKey?: OfficeKey;
  keyFile?: string;
  keychain?: Keychain;
}

/** The office is sealed with a key that is nowhere to be found. */
export class Locked extends Error {
  readonly keyFile: string;

  constructor({ folder, givenKey }: KeyPlace, id: string) {
    const keyFile = keyFileOf(folder, id);
    const cause = givenKey
      ? 'The key that was given does not open this office.'
      : `This office's key is missing: none was given, and it is neither in ${keyFile} nor in the keychain.`;
    super(
      `${cause} Nothing was changed. Give the office's key with --key-file or OBMEN_KEY, or run "obmen unlock" with the same options and the recovery key. With neither key, restore a backup.`,
    );
    this.keyFile = keyFile;
  }
}

/** Which key a database is sealed with. One from before 0.5.0 has none. */
export function keyIdOf(db: Db): Promise<string | undefined> {
  return readFact(db, KEY_ID);
}

export async function isKeyInDatabase(db: Db): Promise<boolean> {
  return (await readFact(db, KEY_IN_DATABASE)) !== undefined;
}

/** The keychain comes last, since it can be slow, or ask for its password. */
export async function findKeyById(place: KeyPlace, id: string): Promise<OfficeKey | undefined> {
  if (place.givenKey?.id === id) return place.givenKey;
  return readKeyFile(place.folder, id) ?? place.keychain?.read(id);
}

async function openedByGiven({ givenKey }: KeyPlace, db: Db): Promise<OfficeKey | undefined> {
  const sealed = givenKey && ((await readFact(db, UNDER_GIVEN)) as Sealed | undefined);
  try {
    return sealed && OfficeKey.fromText(givenKey.unseal(sealed));
  } catch {
    return undefined;
  }
}

/** The key of the office in `db`, if this machine has it. */
export async function findKey(place: KeyPlace, db: Db): Promise<OfficeKey | undefined> {
  // Read first: another instance that is given a key takes this away only as it writes the other.
  const stored = await readFact(db, KEY_IN_DATABASE);
  if (stored) return OfficeKey.fromText(stored);
  const id = await keyIdOf(db);
  return id ? ((await openedByGiven(place, db)) ?? findKeyById(place, id)) : undefined;
}

/** Undefined only for an office that has never had a key. */
export async function requireKey(place: KeyPlace, db: Db): Promise<OfficeKey | undefined> {
  const id = await keyIdOf(db);
  const key = id ? await findKey(place, db) : undefined;
  if (id && !key) throw new Locked(place, id);
  return key;
}

async function keep({ folder, givenKey }: KeyPlace, engine: Engine, db: Db, key: OfficeKey): Promise<void> {
  await removeFact(db, KEY_IN_DATABASE);
  if (givenKey) await writeSealedFact(db, givenKey, UNDER_GIVEN, key.toText());
  else if (engine === 'postgres') await writeFact(db, KEY_IN_DATABASE, key.toText());
  else writeKeyFile(folder, key);
  await writeFact(db, KEY_ID, key.id);
}

/** Makes `key` the key of the office in `database`, and puts it where the next start, on `engine`, finds it. */
export function keepKey(
  place: KeyPlace,
  database: Database,
  key: OfficeKey,
  engine = database.engine,
): Promise<void> {
  return database.exclusively((db) => keep(place, engine, db, key));
}

/** Finds the office's key, or throws `Locked`. Only an office that has never had one gets a new one. */
export async function unlock(place: KeyPlace, database: Database): Promise<OfficeKey> {
  const { reader, engine } = database;
  const key = await requireKey(place, reader);
  if (!key) {
    await database.exclusively(async (db) => {
      // Another instance may have been first.
      if (!(await keyIdOf(db))) await keep(place, engine, db, place.givenKey ?? OfficeKey.random());
    });
    return unlock(place, database);
  }
  const isMisplaced = place.givenKey
    ? (await isKeyInDatabase(reader)) || !(await openedByGiven(place, reader))
    : engine === 'sqlite' && (await isKeyInDatabase(reader));
  if (isMisplaced) await keepKey(place, database, key);
  return key;
}
