import type { Kysely } from 'kysely';
import type { Notice } from '../live/notices';
import type { Tables } from './tables';
import type { Waits } from './waits';

export type Db = Kysely<Tables>;
export type Engine = 'sqlite' | 'postgres';

/** What another thread needs to open a database: SQLite's file, or PostgreSQL's address. */
export type Source = { file: string } | { url: string };

/** The `owner` is the service, or whoever has the database alone. A `visitor` may work while the owner does. */
export type Access = 'owner' | 'visitor';

/** Carries notices between the instances that share a database. */
export interface Relay {
  /** Inside a transaction: the others hear of it when, and only if, it commits. */
  send(db: Db, notices: Notice[]): Promise<void>;
  listen(hear: (notices: Notice[]) => void): Promise<void>;
  /** Whether any instance is listening. */
  othersRun(db: Db): Promise<boolean>;
}

/**
 * An open database. Whatever the engine, an `integer` column reads as a number, a `boolean` as a
 * boolean, a `json` as its value, and a `bigint`, a count or a sum as a bigint.
 */
export interface Database {
  engine: Engine;
  source: Source;
  /** Sees what has been committed. */
  reader: Db;
  /** For `transact()` and migrations only. */
  writer: Db;
  waits: Waits;
  /** Runs `work` in a transaction, as the office's only writer. */
  exclusively<T>(work: (db: Db) => Promise<T>): Promise<T>;
  /** Runs `work` against one unchanging state of the data, without holding up writers. */
  snapshot<T>(work: (db: Db) => Promise<T>): Promise<T>;
  /** Writes at least these tables anew, so that their files keep nothing of old rows. For the `owner` only. */
  rewrite(tables: string[]): Promise<void>;
  /** Empties SQLite's log, which holds deleted rows until then. It does nothing while a long read goes on. For the `owner` only. */
  emptyLog(): Promise<void>;
  /** Rejects if the database is lost. */
  check(): Promise<void>;
  /** SQLite's. */
  file?: string;
  /** PostgreSQL's. */
  relay?: Relay;
  close(): Promise<void>;
}
