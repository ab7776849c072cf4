import type { Socket } from 'node:net';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Log } from '../log';
import { timedOut } from './waits';

/** A backend that has only just answered counts as at work: its answer may be on the way. */
const IS_AT_WORK = `select from pg_stat_activity where pid = $1
  and (wait_event_type is distinct from 'Client' or state_change > now() - $2 * interval '1 ms')`;

/** A connection outside the pools, for short statements only. */
export function briefClient(config: pg.ClientConfig, silenceMs: number): pg.Client {
  // An `error` event that nobody listens to ends the process. The query under way rejects by itself.
  return new pg.Client({ ...config, query_timeout: silenceMs }).on('error', () => undefined);
}

/** `end` alone waits for a goodbye, which a silent server never says. */
export async function hangUp(client: pg.Client, silenceMs: number): Promise<void> {
  const timer = setTimeout(() => client.connection.stream.destroy(), silenceMs);
  await client.end();
  clearTimeout(timer);
}

/**
 * A pool whose queries all end. A time limit would cut off migrations and long reads, so when an answer is
 * overdue, the server is asked over a new connection whether it is still at work on it.
 */
export class WatchedPool implements PostgresPool {
  private readonly pool: pg.Pool;
  private readonly backends = new WeakMap<pg.PoolClient, number>();

  /** `settings` are set by a statement, since a pooler refuses them in the start-up packet. */
  constructor(
    private readonly config: pg.PoolConfig,
    private readonly settings: Record<string, string>,
    private readonly silenceMs: number,
    log: Log,
  ) {
    this.pool = new pg.Pool(config);
    this.pool.on('connect', (client) => client.on('error', () => undefined));
    this.pool.on('error', (err) => log.warn({ err }, 'An idle database connection broke'));
  }

  async connect(): Promise<PostgresPoolClient> {
    const client = await this.pool.connect();
    let lastError: unknown;
    const query = (text: string, values: unknown[]): Promise<pg.QueryResult> =>
      this.watch(client, client.query(text, values)).catch((error: unknown) => {
        // Kysely reports a failed rollback in place of what broke the connection.
        if (text !== 'rollback' || !lastError) lastError = error;
        throw lastError;
      });
    if (!this.backends.has(client)) {
      const { rows } = await query(
        'select pg_backend_pid() as pid, (select count(set_config(key, value, false)) from json_each_text($1))',
        [this.settings],
      ).catch((error: unknown) => {
        client.release(true);
        throw error;
      });
      this.backends.set(client, (rows[0] as { pid: number }).pid);
    }
    // The form of `query` that takes a cursor is not used.
    return { query, release: (broken?: boolean) => client.release(broken) } as unknown as PostgresPoolClient;
  }

  end(): Promise<void> {
    return this.pool.end();
  }

  private async watch<T>(client: pg.PoolClient, answer: Promise<T>): Promise<T> {
    const socket = client.connection.stream as Socket;
    let answered = false;
    const look = async (): Promise<void> => {
      const { bytesRead } = socket;
      const atWork = await this.isAtWork(this.backends.get(client));
      if (answered) return;
      if (atWork || socket.bytesRead > bytesRead) timer.refresh();
      else socket.destroy(timedOut('The database connection has gone silent'));
    };
    const timer = setTimeout(() => void look(), this.silenceMs);
    try {
      return await answer;
    } finally {
      answered = true;
      clearTimeout(timer);
    }
  }

  private async isAtWork(pid: number | undefined): Promise<boolean> {
    const witness = briefClient(this.config, this.silenceMs);
    try {
      await witness.connect();
      return (await witness.query(IS_AT_WORK, [pid, this.silenceMs / 2])).rowCount === 1;
    } catch {
      return false;
    } finally {
      void hangUp(witness, this.silenceMs);
    }
  }
}
