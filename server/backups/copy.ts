import { existsSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { sql, type Kysely, type TableMetadata } from 'kysely';
import AsyncLibsql from 'libsql/promise';
import type { Database, Db, Engine } from '../db/database';
import { migrate } from '../db/migrate';

type Row = Record<string, unknown>;
type AnyDb = Kysely<Record<string, Row>>;

/** Batch sizes: a statement must stay under both engines' limit of parameters, and a document can weigh 10 MB. */
function rowsPerBatch(table: TableMetadata): number {
  return table.columns.some(({ dataType }) => dataType === 'bytea') ? 5 : 400;
}

async function* rowsInBatches(db: AnyDb, engine: Engine, table: TableMetadata): AsyncGenerator<Row[]> {
  const size = rowsPerBatch(table);
  const everything = db.selectFrom(table.name).selectAll();
  if (engine === 'postgres') {
    await sql`declare copied no scroll cursor for ${everything}`.execute(db);
    const next = async (): Promise<Row[]> =>
      (await sql<Row>`fetch ${sql.lit(size)} from copied`.execute(db)).rows;
    for (let rows = await next(); rows.length > 0; rows = await next()) yield rows;
    await sql`close copied`.execute(db);
    return;
  }
  const rows: Row[] = [];
  for await (const row of everything.stream()) if (rows.push(row) === size) yield rows.splice(0);
  if (rows.length > 0) yield rows;
}

/** Tables are filled one by one, so references are checked at the commit. */
async function deferReferences(db: AnyDb, engine: Engine): Promise<void> {
  if (engine === 'sqlite') {
    await sql`pragma defer_foreign_keys = on`.execute(db);
    return;
  }
  const { rows } = await sql<{ table: string; name: string }>`
    select conrelid::regclass::text as table, conname as name from pg_constraint
    where contype = 'f' and connamespace = current_schema()::regnamespace`.execute(db);
  for (const { table, name } of rows)
    await sql`alter table ${sql.raw(table)} alter constraint ${sql.id(name)} deferrable`.execute(db);
  await sql`set constraints all deferred`.execute(db);
}

/** PostgreSQL counts ids apart from the rows, and has to be told where they have got to. */
async function resumeIds(db: AnyDb, table: TableMetadata): Promise<void> {
  for (const { name } of table.columns.filter((column) => column.isAutoIncrementing)) {
    await sql`select setval(pg_get_serial_sequence(${`"${table.name}"`}, ${name}), max(${sql.id(name)})) from ${sql.id(table.name)}`.execute(
      db,
    );
  }
}

function writable(table: TableMetadata, rows: Row[]): Row[] {
  for (const { name } of table.columns.filter(({ dataType }) => dataType === 'json')) {
    for (const row of rows) row[name] = row[name] === null ? null : JSON.stringify(row[name]);
  }
  return rows;
}

function copyState(state: Db, engine: Engine, target: Database): Promise<void> {
  return target.exclusively(async (transaction) => {
    const [from, to] = [state, transaction] as unknown as [AnyDb, AnyDb];
    // The SQLite side holds the office's tables and nothing else.
    const names = new Set(
      (await (engine === 'sqlite' ? from : to).introspection.getTables()).map(({ name }) => name),
    );
    const tables = (await to.introspection.getTables()).filter(({ name }) => names.has(name));
    await deferReferences(to, target.engine);
    for (const table of tables) await to.deleteFrom(table.name).execute();
    for (const table of tables) {
      for await (const rows of rowsInBatches(from, engine, table))
        await to.insertInto(table.name).values(writable(table, rows)).execute();
      if (target.engine === 'postgres') await resumeIds(to, table);
    }
  });
}

/** Replaces all that `target` holds with one consistent state of `source`, in one transaction. Both have had the same migrations. */
export function copyOffice(source: Database, target: Database): Promise<void> {
  return source.snapshot((state) => copyState(state, source.engine, target));
}

/** Fills an empty SQLite database with one state of a PostgreSQL office, which has had `migrations`. */
export async function copyPostgres(state: Db, migrations: string[], copy: Database): Promise<void> {
  await migrate(copy, migrations);
  await copyState(state, 'postgres', copy);
}

/** Fills an empty SQLite database with one state of `file`, as `vacuum into` would if it could do without a name. */
export async function copySqliteInto(file: string, copy: Database): Promise<void> {
  await sql`pragma foreign_keys = off`.execute(copy.writer);
  await sql`attach ${file} as original`.execute(copy.writer);
  try {
    await copy.snapshot(async (db) => {
      const { rows } = await sql<{ type: string; name: string; sql: string }>`
        select type, name, sql from original.sqlite_master
        where name not glob 'sqlite_*' order by type <> 'table', rowid`.execute(db);
      for (const { type, name, sql: definition } of rows) {
        await sql.raw(definition).execute(db);
        if (type === 'table')
          await sql`insert into main.${sql.id(name)} select * from original.${sql.id(name)}`.execute(db);
      }
    });
  } finally {
    await sql`detach original`.execute(copy.writer);
  }
}

/** One self-contained file from one moment of `file`, without its free pages. */
export async function compact(file: string, to: string): Promise<void> {
  const connection = new AsyncLibsql(file, {});
  try {
    await connection.exec(`vacuum into '${to.replaceAll("'", "''")}'`);
  } finally {
    connection.close();
  }
}

/** With its log: a database that was not closed, or was only moved aside, may have its last commits there. */
export async function copyWithLog(file: string, to: string): Promise<void> {
  await copyFile(file, to);
  if (existsSync(`${file}-wal`)) await copyFile(`${file}-wal`, `${to}-wal`);
}
