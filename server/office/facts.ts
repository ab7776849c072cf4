import type { Db } from '../db/database';
import type { OfficeKey, Sealed } from '../sealing/office-key';

/** One of the values that the service keeps for itself. */
export async function readFact(db: Db, name: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('installation')
    .select('value')
    .where('name', '=', name)
    .limit(1)
    .executeTakeFirst();
  return row?.value;
}

export async function writeFact(db: Db, name: string, value: string): Promise<string> {
  await db
    .insertInto('installation')
    .values({ name, value })
    .onConflict((row) => row.column('name').doUpdateSet({ value }))
    .execute();
  return value;
}

export async function removeFact(db: Db, name: string): Promise<void> {
  await db.deleteFrom('installation').where('name', '=', name).execute();
}

export async function readSealedFact(db: Db, key: OfficeKey, name: string): Promise<string | undefined> {
  return key.unseal((await readFact(db, name)) as Sealed | undefined) ?? undefined;
}

export async function writeSealedFact(db: Db, key: OfficeKey, name: string, value: string): Promise<string> {
  await writeFact(db, name, key.seal(value));
  return value;
}
