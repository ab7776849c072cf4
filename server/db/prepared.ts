import { sql, type Compilable, type CompiledQuery, type Insertable, type QueryResult } from 'kysely';
import type { Db } from './database';
import type { Tables } from './tables';

// Building and compiling a query costs more than SQLite takes to run it, so those that every claim makes are compiled once.

/** Stands for the argument of that name while a query is compiled. */
class Slot {
  constructor(readonly name: string) {}
}

const slots = new Proxy({}, { get: (_, name: string) => new Slot(name) });

/** For `limit(ONE)`: spelled out in the SQL, it lets SQLite's driver skip its cursor. */
export const ONE = sql.lit(1);

const names = new Map<string, string>();

/** The name under which PostgreSQL keeps a prepared query's plan. Other queries have none, and are planned for their values. */
export function statementNameOf(text: string): string | undefined {
  return names.get(text);
}

type Build<Args, Row> = (db: Db, args: Args) => Compilable<Row>;
type Run<Args, Result> = (db: Db, args: Args) => Promise<Result>;

function compiledOnce<Args extends object, Row>(build: Build<Args, Row>): Run<Args, QueryResult<Row>> {
  const byEngine = new WeakMap<object, CompiledQuery<Row>>();
  return (db, args) => {
    const executor = db.getExecutor();
    let compiled = byEngine.get(executor.adapter);
    if (!compiled) {
      compiled = build(db, slots as Args).compile();
      byEngine.set(executor.adapter, compiled);
      if (!names.has(compiled.sql)) names.set(compiled.sql, `prepared_${names.size}`);
    }
    const parameters = compiled.parameters.map((value) =>
      value instanceof Slot ? args[value.name as keyof Args] : value,
    );
    const { query, queryId, sql: text } = compiled;
    return executor.provideConnection((connection) =>
      connection.executeQuery({ query, queryId, sql: text, parameters }),
    );
  };
}

/** `build` runs once, so it must hand each of `args` to the query as it is, never compute with one or branch on one. */
export function prepared<Args extends object, Row>(build: Build<Args, Row>): Run<Args, Row[]> {
  const run = compiledOnce(build);
  return async (db, args) => (await run(db, args)).rows;
}

/** The same for a write with a condition. It tells whether a row met it. */
export function preparedChange<Args extends object>(build: Build<Args, unknown>): Run<Args, boolean> {
  const run = compiledOnce(build);
  return async (db, args) => Boolean((await run(db, args)).numAffectedRows);
}

interface Insert {
  table: keyof Tables;
  columns: string[];
  key?: string;
  run: Run<object, QueryResult<unknown>>;
}

const inserts: Insert[] = [];

function insertOf(table: keyof Tables, row: object, key?: string): Insert['run'] {
  const columns = Object.keys(row);
  const known = inserts.find(
    (insert) =>
      insert.table === table &&
      insert.key === key &&
      insert.columns.length === columns.length &&
      insert.columns.every((name, index) => name === columns[index]),
  );
  if (known) return known.run;
  const run = compiledOnce((db): Compilable => {
    const query = db
      .insertInto(table)
      .values(Object.fromEntries(columns.map((name) => [name, new Slot(name)])));
    return key ? query.returning(sql.ref(key).as('key')) : query;
  });
  inserts.push({ table, columns, key, run });
  return run;
}

export async function insertRow<T extends keyof Tables>(
  db: Db,
  table: T,
  row: Insertable<Tables[T]>,
): Promise<void> {
  await insertOf(table, row)(db, row);
}

/** Returns the number that the database has given to the row's `key`. */
export async function insertNumbered<T extends keyof Tables>(
  db: Db,
  table: T,
  key: keyof Tables[T] & string,
  row: Insertable<Tables[T]>,
): Promise<number> {
  const { rows } = await insertOf(table, row, key)(db, row);
  return Number((rows[0] as { key: unknown }).key);
}
