import { Migrator, sql, type Kysely, type Migration as KyselyMigration } from 'kysely';
import type { Database } from './database';
import { runMigration } from './migration';
import { migrations } from './migrations/index';

/** Kysely's own record of the migrations that have run. */
interface MigrationTables {
  kysely_migration: { name: string };
}

/** Kysely's introspection would describe every column of every table, at each start. */
const FIND_RECORD = {
  sqlite: sql`select 1 from sqlite_master where name = 'kysely_migration'`,
  postgres: sql`select 1 where to_regclass('kysely_migration') is not null`,
};

/** The migrations that a database has had, in order. Throws, having changed nothing, if a newer version made it. */
export async function appliedMigrations({ reader, engine }: Database): Promise<string[]> {
  if ((await FIND_RECORD[engine].execute(reader)).rows.length === 0) return [];
  const rows = await (reader as unknown as Kysely<MigrationTables>)
    .selectFrom('kysely_migration')
    .select('name')
    .orderBy('name')
    .execute();
  const unknown = rows.find(({ name }) => !(name in migrations));
  if (unknown) {
    throw new Error(
      `This database is from a newer version of Obmen (it has the migration "${unknown.name}"). It is untouched; update Obmen to open it.`,
    );
  }
  return rows.map(({ name }) => name);
}

/** Runs those of `names` that the database has not had, in one transaction. */
export async function migrate({ writer, engine }: Database, names = Object.keys(migrations)): Promise<void> {
  const steps = Object.entries(migrations)
    .filter(([name]) => names.includes(name))
    .map(([name, migration]): [string, KyselyMigration] => [
      name,
      { up: (db: Kysely<unknown>) => runMigration(db, engine, migration) },
    ]);
  const provider = { getMigrations: async () => Object.fromEntries(steps) };
  const { error } = await new Migrator({ db: writer, provider }).migrateToLatest();
  if (error) throw error;
}

/** Brings a database up to date. One that already holds an office is handed to `keepSafe` first. */
export async function upgrade(database: Database, keepSafe: () => Promise<unknown>): Promise<void> {
  const applied = await appliedMigrations(database);
  if (applied.length === Object.keys(migrations).length) return;
  if (applied.length > 0) await keepSafe();
  await migrate(database);
}
