import type { Database, Db } from '../db/database';
import { readKeyFile, writeKeyFile } from '../sealing/key-file';
import { OfficeKey } from '../sealing/office-key';
import { readFact, writeFact } from './facts';

const KEY_ID = 'keyId';
/** The key itself, on PostgreSQL, whose instances share nothing else. */
const KEY_IN_DATABASE = 'officeKey';

export interface KeyPlace {
  folder: string;
}

/** Which key a database is sealed with. One from before 0.5.0 has none. */
export function keyIdOf(db: Db): Promise<string | undefined> {
  return readFact(db, KEY_ID);
}

/** The key of the office in `db`, if this machine has it. */
export async function findKey(place: KeyPlace, db: Db): Promise<OfficeKey | undefined> {
  const id = await keyIdOf(db);
  if (!id) return undefined;
  const stored = await readFact(db, KEY_IN_DATABASE);
  return stored ? OfficeKey.fromText(stored) : readKeyFile(place.folder, id);
}

/** Makes `key` the key of the office in `database`, and puts it where the next start finds it. */
export function keepKey(place: KeyPlace, database: Database, key: OfficeKey): Promise<void> {
  return database.exclusively((db) => keep(place, database, db, key));
}

async function keep(place: KeyPlace, { engine }: Database, db: Db, key: OfficeKey): Promise<void> {
  if (engine === 'postgres') await writeFact(db, KEY_IN_DATABASE, key.toText());
  else writeKeyFile(place.folder, key);
  await writeFact(db, KEY_ID, key.id);
}

/** Finds the office's key. Only an office that has never had one gets a new one. */
export async function unlock(place: KeyPlace, database: Database): Promise<OfficeKey> {
  await database.exclusively(async (db) => {
    if (!(await keyIdOf(db))) await keep(place, database, db, OfficeKey.random());
  });
  const key = await findKey(place, database.reader);
  if (!key) throw new Error("This office's key is missing.");
  return key;
}
