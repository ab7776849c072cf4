import { sql, type Compilable, type CompiledQuery, type Insertable, type Selectable } from 'kysely';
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

export type Prepared<Args, Row> = (db: Db, args: Args) => Promise<Row[]>;

/** `build` runs once, so it must hand each of `args` to the query as it is, never compute with one or branch on one. */
export function prepared<Args extends object, Row>(
  build: (db: Db, args: Args) => Compilable<Row>,
): Prepared<Args, Row> {
  const byEngine = new WeakMap<object, CompiledQuery<Row>>();
  return async (db, args) => {
    const { adapter } = db.getExecutor();
    let compiled = byEngine.get(adapter);
    if (!compiled) {
      compiled = build(db, slots as Args).compile();
      byEngine.set(adapter, compiled);
      if (!names.has(compiled.sql)) names.set(compiled.sql, `prepared_${names.size}`);
    }
    const parameters = compiled.parameters.map((value) =>
      value instanceof Slot ? args[value.name as keyof Args] : value,
    );
    const { query, queryId, sql: text } = compiled;
    return (await db.executeQuery<Row>({ query, queryId, sql: text, parameters })).rows;
  };
}

interface Insert {
  table: keyof Tables;
  columns: string[];
  returning: boolean;
  run: Prepared<object, unknown>;
}

const inserts: Insert[] = [];

function insertOf(table: keyof Tables, row: object, returning: boolean): Insert['run'] {
  const columns = Object.keys(row);
  const known = inserts.find(
    (insert) =>
      insert.table === table &&
      insert.returning === returning &&
      insert.columns.length === columns.length &&
      insert.columns.every((name, index) => name === columns[index]),
  );
  if (known) return known.run;
  const run = prepared((db): Compilable => {
    const query = db
      .insertInto(table)
      .values(Object.fromEntries(columns.map((name) => [name, new Slot(name)])));
    return returning ? query.returningAll() : query;
  });
  inserts.push({ table, columns, returning, run });
  return run;
}

export async function insertRow<T extends keyof Tables>(
  db: Db,
  table: T,
  row: Insertable<Tables[T]>,
): Promise<void> {
  await insertOf(table, row, false)(db, row);
}

/** Returns the row as stored, with its id and defaults. */
export async function createRow<T extends keyof Tables>(
  db: Db,
  table: T,
  row: Insertable<Tables[T]>,
): Promise<Selectable<Tables[T]>> {
  const [stored] = await insertOf(table, row, true)(db, row);
  return stored as Selectable<Tables[T]>;
}
