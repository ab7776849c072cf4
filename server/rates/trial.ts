import { sql } from 'kysely';
import type { Tx } from '../office/transact';

/** What `work` comes to. Its writes are undone, and nobody is told of them. */
export async function onTrial<T>(tx: Tx, work: (trial: Tx) => Promise<T>): Promise<T> {
  await sql`savepoint trial`.execute(tx.db);
  const outcome = await work({ ...tx, notify: () => undefined });
  await sql`rollback to savepoint trial`.execute(tx.db);
  return outcome;
}
