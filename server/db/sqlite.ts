import { statSync } from 'node:fs';
import {
  CompiledQuery,
  Kysely,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Driver,
  type SqliteDatabase,
  type SqliteStatement,
} from 'kysely';
import Libsql from 'libsql';
import type { Access, Database, Db } from './database';
import { WAITS } from './waits';

const BUSY_TIMEOUT_MS = 5000;
const MAX_KEPT_STATEMENTS = 1000;
const IS_QUERY = /^\s*(select|with)\b/;
const INSERTS_ONE_ROW = /^insert into "\w+" \([^)]*\) values \([^)]*\) returning /;

/** By a column's declared type. SQLite itself has only integers and text for these. */
const readers: Record<string, (stored: unknown) => unknown> = {
  integer: Number,
  boolean: Boolean,
  json: (stored): unknown => JSON.parse(stored as string),
};

function bindable(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => (typeof value === 'boolean' ? BigInt(value) : (value ?? null)));
}

function prepare(connection: Libsql.Database, sql: string): SqliteStatement {
  // The columns are noted once, here. A connection learns of another's migration only when it next reads.
  if (IS_QUERY.test(sql)) connection.exec('select 1 from sqlite_master limit 0');
  let statement = connection.prepare(sql);
  const columns = statement
    .columns()
    .map(({ name, type }) => ({ name, read: readers[type?.toLowerCase() ?? ''] }));
  const reader = columns.length > 0;
  if (reader) statement.raw(true);

  /** libsql's `all` sets up a cursor and a buffer of a hundred rows, and takes over twice as long as its `get`. */
  function fetchOne(parameters: unknown[]): unknown[] {
    try {
      const row = statement.get(parameters);
      return row ? [row] : [];
    } catch (error) {
      // A failed `get` is not reset, and the next one would run with this one's values.
      statement = connection.prepare(sql).raw(true);
      throw error;
    }
  }
  const insertsOne = INSERTS_ONE_ROW.test(sql);
  const endsInLimit = sql.endsWith(' limit ?');

  function fetch(parameters: unknown[]): unknown[] {
    const atMostOne = insertsOne || (endsInLimit && parameters.at(-1) === 1);
    return atMostOne ? fetchOne(parameters) : statement.all(parameters);
  }

  // V8 turns an object that gains many properties one by one into a slow dictionary.
  const blank = Object.fromEntries(columns.map(({ name }) => [name, null]));

  function toRow(values: unknown): Record<string, unknown> {
    const row: Record<string, unknown> = { ...blank };
    columns.forEach(({ name, read }, index) => {
      const stored = (values as unknown[])[index];
      row[name] = read && stored !== null ? read(stored) : stored;
    });
    return row;
  }

  return {
    reader,
    run: (parameters) => statement.run(bindable(parameters)),
    all: (parameters) => fetch(bindable(parameters)).map(toRow),
    *iterate(parameters) {
      for (const values of statement.iterate(bindable(parameters))) yield toRow(values);
    },
  };
}

function connect(file: string, access: Access): SqliteDatabase {
  const connection = new Libsql(file);
  // In WAL mode only FULL keeps a commit through a power cut.
  connection.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS};
    pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on; pragma temp_store = memory;
    pragma secure_delete = on`);
  // Only the owner checkpoints. In libsql's SQLite, older than 3.51.3, a checkpoint that races with another
  // process's commit can corrupt the database: https://sqlite.org/wal.html#walresetbug
  if (access === 'visitor') connection.exec('pragma wal_autocheckpoint = 0');
  return wrap(connection);
}

function wrap(connection: Libsql.Database): SqliteDatabase {
  connection.defaultSafeIntegers(true);
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => connection.close(),
    get inTransaction() {
      // Asked of a closed connection, as by a reading that is under way at a stop, libsql aborts the process.
      return connection.open && connection.inTransaction;
    },
    prepare(sql) {
      if (statements.size >= MAX_KEPT_STATEMENTS) statements.clear();
      const statement = statements.get(sql) ?? prepare(connection, sql);
      statements.set(sql, statement);
      return statement;
    },
  };
}

/** Takes the write lock at `BEGIN`, so that no transaction finds out halfway that it cannot write. */
class WriterDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

/** Makes Kysely run migrations in a transaction, which SQLite can do. */
class WriterAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function writerOn(database: SqliteDatabase, Begins = WriterDriver): Db {
  const config = { database };
  const dialect = Object.assign(new SqliteDialect(config), {
    createDriver: (): Driver => new Begins(config),
    createAdapter: (): SqliteAdapter => new WriterAdapter(),
  });
  return new Kysely({ dialect });
}

async function vacuum(db: Db): Promise<void> {
  const run = async (text: string): Promise<unknown> =>
    (await db.executeQuery(CompiledQuery.raw(text))).rows[0];
  // The copy that it works on is as large as the database.
  await run('pragma temp_store = file');
  await run('vacuum').finally(() => run('pragma temp_store = memory'));
  const { busy } = (await run('pragma wal_checkpoint(truncate)')) as { busy: bigint };
  if (busy) throw new Error('Another process is reading the database, so its log cannot be emptied');
}

async function emptyLog(db: Db): Promise<void> {
  const run = (text: string): Promise<unknown> => db.executeQuery(CompiledQuery.raw(text));
  // Waiting for a reader would stop the whole thread.
  await run('pragma busy_timeout = 0');
  await run('pragma wal_checkpoint(truncate)').finally(() => run(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`));
}

export function openReader(file: string): Db {
  return new Kysely({ dialect: new SqliteDialect({ database: async () => connect(file, 'visitor') }) });
}

/**
 * A scratch database that nobody else opens. It has one connection, and no log or journal beside it, so it goes on
 * working when its file has lost its name.
 */
export async function openUnshared(file: string): Promise<Database> {
  // With the plain driver, since `begin immediate` would also lock a database that is attached to be read.
  const db = writerOn(wrap(new Libsql(file)), SqliteDriver);
  for (const pragma of ['journal_mode = memory', 'synchronous = off', 'temp_store = file'])
    await db.executeQuery(CompiledQuery.raw(`pragma ${pragma}`));
  const inTransaction: Database['snapshot'] = (work) => db.transaction().execute(work);
  return {
    engine: 'sqlite',
    source: { file },
    reader: db,
    writer: db,
    waits: WAITS,
    check: async () => undefined,
    rewrite: () => vacuum(db),
    emptyLog: async () => undefined,
    exclusively: inTransaction,
    snapshot: inTransaction,
    close: () => db.destroy(),
  };
}

export function openSqlite(file: string, access: Access = 'owner', waits = WAITS): Database {
  const writer = writerOn(connect(file, access));
  const reader = openReader(file);
  const snapshots = openReader(file);
  const { ino } = statSync(file);

  // SQLite would go on committing to a deleted file, and all of it would vanish at the next start.
  async function check(): Promise<void> {
    if (statSync(file, { throwIfNoEntry: false })?.ino === ino) return;
    throw Object.assign(new Error(`${file} has been removed or replaced`), {
      code: 'SQLITE_READONLY_DBMOVED',
    });
  }

  return {
    engine: 'sqlite',
    source: { file },
    file,
    reader,
    writer,
    waits,
    check,
    exclusively: (work) => check().then(() => writer.transaction().execute(work)),
    snapshot: (work) => snapshots.transaction().execute(work),
    rewrite: () => writer.connection().execute(vacuum),
    emptyLog: () => writer.connection().execute(emptyLog),
    async close() {
      await Promise.all([reader.destroy(), snapshots.destroy()]);
      if (access === 'visitor') return writer.destroy();
      // libsql lets go of the file only once its statements are collected, so the log is folded in by hand.
      await writer
        .executeQuery(CompiledQuery.raw('pragma wal_checkpoint(truncate)'))
        .finally(() => writer.destroy());
    },
  };
}
