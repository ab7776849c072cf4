import { CompiledQuery, Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Log } from '../log';
import type { Database, Db } from './database';
import { PostgresRelay } from './postgres-relay';

const READ_CONNECTIONS = 10;
const CONNECT_TIMEOUT_MS = 5000;
/** An instance that hangs inside a transaction must not keep every other one from writing. */
const IDLE_IN_TRANSACTION_MS = 60_000;
const WRITERS_LOCK = CompiledQuery.raw("select pg_advisory_xact_lock(hashtext('obmen writers'))");

export function openPostgres(connectionString: string, log: Log): Database {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, BigInt);
  // The sum of bigints; the schema has no other numeric.
  types.setTypeParser(pg.types.builtins.NUMERIC, BigInt);
  const config = { connectionString, types, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true };

  function connect(options: pg.PoolConfig): Db {
    const pool = new pg.Pool({ ...config, ...options });
    // An `error` event that nobody listens to ends the process. The query under way rejects by itself.
    pool.on('connect', (client) => client.on('error', () => undefined));
    pool.on('error', (err) => log.warn({ err }, 'An idle database connection broke'));
    return new Kysely({ dialect: new PostgresDialect({ pool }) });
  }

  const reader = connect({ max: READ_CONNECTIONS });
  const writer = connect({ max: 2, idle_in_transaction_session_timeout: IDLE_IN_TRANSACTION_MS });
  const relay = new PostgresRelay(config, log);
  return {
    engine: 'postgres',
    source: { url: connectionString },
    reader,
    writer,
    relay,
    exclusively: (work) =>
      // At this level each statement after the lock sees all that the last writer committed.
      writer
        .transaction()
        .setIsolationLevel('read committed')
        .execute(async (db) => {
          await db.executeQuery(WRITERS_LOCK);
          return work(db);
        }),
    snapshot: (work) => reader.transaction().setIsolationLevel('repeatable read').execute(work),
    async check() {
      await reader.executeQuery(CompiledQuery.raw('select 1'));
    },
    async close() {
      await Promise.all([relay.close(), reader.destroy(), writer.destroy()]);
    },
  };
}
