import { setImmediate } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import { CompiledQuery, DummyDriver, Kysely } from 'kysely';
import type { Db } from '../db/database';
import type { Notice } from '../live/notices';
import type { Tx, View } from '../office/transact';

/** Statements ready to run. Each is packed by itself, so the serving thread never unpacks many at once. */
export interface Writes {
  statements: Uint8Array[];
  notices: Notice[];
}

/** Notes down what `work` would write, for `replay`. Building thousands of rows' statements takes longer than running them. */
export async function rehearse(view: View, work: (tx: Tx) => Promise<void>): Promise<Writes> {
  const writes: Writes = { statements: [], notices: [] };
  const executor = view.db.getExecutor();
  const db: Db = new Kysely({
    dialect: {
      createDriver: () => new DummyDriver(),
      createAdapter: () => executor.adapter,
      createQueryCompiler: () => executor,
      createIntrospector: () => view.db.introspection,
    },
    log({ query: { query, sql, parameters } }) {
      if (query.kind === 'SelectQueryNode' || 'returning' in query)
        throw new Error(`A rehearsal cannot read: ${sql.slice(0, 100)}`);
      writes.statements.push(serialize([sql, parameters]));
    },
  });
  await work({
    ...view,
    db,
    notify: (notice) => writes.notices.push(notice),
    atEnd() {
      throw new Error('A rehearsal cannot read, so it has no last steps');
    },
  });
  return writes;
}

/** The caller makes sure first that what the rehearsal relied on still holds. Readers are served between statements. */
export async function replay(tx: Tx, { statements, notices }: Writes): Promise<void> {
  for (const statement of statements) {
    const [sql, parameters] = deserialize(statement) as [string, unknown[]];
    await tx.db.executeQuery(CompiledQuery.raw(sql, parameters));
    await setImmediate();
  }
  for (const notice of notices) tx.notify(notice);
}
