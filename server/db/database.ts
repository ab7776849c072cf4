import type { Kysely } from 'kysely';
import type { Tables } from './tables';

export type Db = Kysely<Tables>;
export type Engine = 'sqlite' | 'postgres';

/**
 * An open database. Whatever the engine, an `integer` column reads as a number, a `boolean` as a
 * boolean, a `json` as its value, and a `bigint`, a count or a sum as a bigint.
 */
export interface Database {
  engine: Engine;
  /** Sees what has been committed. */
  reader: Db;
  /** For `transact()` and migrations only. */
  writer: Db;
  /** Runs `work` in a transaction, as the office's only writer. */
  exclusively<T>(work: (db: Db) => Promise<T>): Promise<T>;
  /** Runs `work` against one unchanging state of the data, without holding up writers. */
  snapshot<T>(work: (db: Db) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}
