import { Migrator, type Kysely, type Migration as KyselyMigration } from 'kysely';
import type { Database } from './database';
import { runMigration } from './migration';
import { migrations } from './migrations/index';

/** Brings the schema up to date, in one transaction. */
export async function migrate({ writer, engine }: Database): Promise<void> {
  const steps = Object.entries(migrations).map(([name, migration]): [string, KyselyMigration] => [
    name,
    { up: (db: Kysely<unknown>) => runMigration(db, engine, migration) },
  ]);
  const provider = { getMigrations: async () => Object.fromEntries(steps) };
  const { error } = await new Migrator({ db: writer, provider }).migrateToLatest();
  if (error) throw error;
}
