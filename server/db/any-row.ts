import type { Db } from './database';
import type { Tables } from './tables';

export async function anyRowIn({ db }: { db: Db }, ...tables: (keyof Tables)[]): Promise<boolean> {
  for (const table of tables) {
    const row = await db
      .selectFrom(table)
      .select((eb) => eb.lit(1).as('found'))
      .limit(1)
      .executeTakeFirst();
    if (row) return true;
  }
  return false;
}
