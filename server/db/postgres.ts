import { CompiledQuery, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Log } from '../log';
import type { Database, Db } from './database';
import { storageFault } from './faults';
import { WatchedPool } from './postgres-pool';
import { PostgresRelay } from './postgres-relay';
import { WAITS } from './waits';

const READ_CONNECTIONS = 10;
const WRITERS_LOCK = "hashtext('obmen writers')";
/** Ends a migration whose instance has died unseen. Any other write is ended sooner, by whoever waits for it. */
const ABANDONED_TRANSACTION = { idle_in_transaction_session_timeout: '60s' };

/**
 * Rolls back the write of an instance that has frozen or been cut off while it holds the lock.
 * `pg_locks` shows the low half of a lock's key as `objid`.
 */
async function evictSilentWriter(db: Db, silenceMs: number): Promise<void> {
  await sql`select pg_terminate_backend(pid) from pg_locks join pg_stat_activity using (pid)
    where locktype = 'advisory' and granted and objid = ${sql.raw(WRITERS_LOCK)}::oid
      and datname = current_database() and wait_event_type = 'Client'
      and state_change < now() - ${silenceMs} * interval '1 ms'`.execute(db);
}

export function openPostgres(connectionString: string, log: Log, waits = WAITS): Database {
  const { silenceMs, turnMs } = waits;
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, BigInt);
  // The sum of bigints; the schema has no other numeric.
  types.setTypeParser(pg.types.builtins.NUMERIC, BigInt);
  const config = { connectionString, types, connectionTimeoutMillis: silenceMs, keepAlive: true };

  function connect(max: number, settings: Record<string, string> = {}): Db {
    const pool = new WatchedPool({ ...config, max }, settings, silenceMs, log);
    return new Kysely({ dialect: new PostgresDialect({ pool }) });
  }

  const reader = connect(READ_CONNECTIONS);
  const writer = connect(2, ABANDONED_TRANSACTION);
  const relay = new PostgresRelay(config, silenceMs, log);
  const takeLock = CompiledQuery.raw(
    `set local lock_timeout = ${turnMs}; select pg_advisory_xact_lock(${WRITERS_LOCK})`,
  );

  async function awaitTurn(db: Db): Promise<void> {
    const evicting = setInterval(() => {
      evictSilentWriter(reader, silenceMs).catch((err: unknown) =>
        log.warn({ err }, 'Could not look for a silent writer'),
      );
    }, silenceMs / 4);
    await db.executeQuery(takeLock).finally(() => clearInterval(evicting));
  }

  async function exclusively<T>(work: (db: Db) => Promise<T>): Promise<T> {
    let committing = false;
    try {
      // At this level each statement after the lock sees all that the last writer committed.
      return await writer
        .transaction()
        .setIsolationLevel('read committed')
        .execute(async (db) => {
          await awaitTurn(db);
          const result = await work(db);
          committing = true;
          return result;
        });
    } catch (error) {
      // A commit whose answer is lost may have gone through, with notices that this instance never published.
      if (committing && storageFault(error as Error)) relay.reportGap();
      throw error;
    }
  }

  return {
    engine: 'postgres',
    source: { url: connectionString },
    reader,
    writer,
    relay,
    waits,
    exclusively,
    snapshot: (work) => reader.transaction().setIsolationLevel('repeatable read').execute(work),
    async rewrite(tables) {
      // The planner's statistics hold samples of the old values too.
      await sql`vacuum (full, analyze) ${sql.join(tables.map((table) => sql.id(table)))}`.execute(writer);
    },
    emptyLog: async () => undefined,
    async check() {
      await reader.executeQuery(CompiledQuery.raw('select 1'));
    },
    async close() {
      await Promise.all([relay.close(), reader.destroy(), writer.destroy()]);
    },
  };
}
