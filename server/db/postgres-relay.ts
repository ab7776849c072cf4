import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { sql } from 'kysely';
import type pg from 'pg';
import type { Notice } from '../live/notices';
import type { Log } from '../log';
import type { Db, Relay } from './database';
import { briefClient, hangUp } from './postgres-pool';

const CHANNEL = 'obmen';
/** PostgreSQL takes a payload of under 8,000 bytes, and a notice is at most about 250. */
const NOTICES_PER_PAYLOAD = 25;

/** Every running instance holds this advisory lock in shared mode, so a restore can tell that none runs. */
const INSTANCES_LOCK = "hashtext('obmen instances')";

const DROP_CACHES: Notice = { topic: 'catalogue', to: ['everyone'] };
/** What may have been missed while the connection was down: caches are dropped, and clients reconnect and read afresh. */
const AFTER_A_GAP: Notice[] = [DROP_CACHES, { topic: 'access', to: ['everyone'] }];

const DEAF =
  "PostgreSQL's notifications do not arrive, so this instance would show old rates. Connect directly, or set the pooler to session mode (pool_mode = session).";

/** Notices over LISTEN and NOTIFY. */
export class PostgresRelay implements Relay {
  private readonly instance = randomUUID();
  private hear: (notices: Notice[]) => void = () => undefined;
  private client?: pg.Client;
  private retry?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly silenceMs: number,
    private readonly log: Log,
  ) {}

  async send(db: Db, notices: Notice[]): Promise<void> {
    for (let start = 0; start < notices.length; start += NOTICES_PER_PAYLOAD) {
      const payload = JSON.stringify([this.instance, notices.slice(start, start + NOTICES_PER_PAYLOAD)]);
      await sql`select pg_notify(${CHANNEL}, ${payload})`.execute(db);
    }
  }

  listen(hear: (notices: Notice[]) => void): Promise<void> {
    this.hear = hear;
    return this.connect();
  }

  reportGap(): void {
    this.hear(AFTER_A_GAP);
  }

  async othersRun(db: Db): Promise<boolean> {
    const { rows } = await sql<{
      free: boolean;
    }>`select pg_try_advisory_xact_lock(${sql.raw(INSTANCES_LOCK)}) as free`.execute(db);
    return !rows[0]?.free;
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.retry);
    if (this.client) await hangUp(this.client, this.silenceMs);
  }

  private async connect(): Promise<void> {
    const client = briefClient(this.config, this.silenceMs);
    this.client = client;
    client.on('notification', ({ channel, payload = '' }) => {
      if (channel !== CHANNEL) return;
      const [sender, notices] = JSON.parse(payload) as [string, Notice[]];
      if (sender !== this.instance) this.hear(notices);
    });
    try {
      await client.connect();
      await this.proveHearing(client);
      await client.query(`select pg_advisory_lock_shared(${INSTANCES_LOCK}); listen ${CHANNEL}`);
    } catch (error) {
      client.connection.stream.destroy();
      throw error;
    }
    // A connection that only listens cannot tell a quiet office from a dead line.
    const heartbeat = setInterval(() => {
      client.query('select').catch(() => client.connection.stream.destroy());
    }, this.silenceMs);
    client.once('end', () => {
      clearInterval(heartbeat);
      if (!this.closed) this.log.warn('The connection for live events broke');
      this.connectAgain();
    });
  }

  /** A pooler in transaction mode takes LISTEN without a word, and then passes nothing on. */
  private async proveHearing(client: pg.Client): Promise<void> {
    const channel = `echo_${randomUUID().replaceAll('-', '')}`;
    const heard = new Promise((resolve) => client.once('notification', resolve));
    const caller = briefClient(this.config, this.silenceMs);
    try {
      await client.query(`listen ${channel}`);
      await caller.connect();
      await caller.query(`notify ${channel}`);
    } finally {
      void hangUp(caller, this.silenceMs);
    }
    if (!(await Promise.race([heard, delay(this.silenceMs)]))) throw new Error(DEAF);
  }

  /** Until it hears again, the instance keeps no rate for longer than one attempt. */
  private connectAgain(): void {
    if (this.closed) return;
    this.hear([DROP_CACHES]);
    this.retry = setTimeout(() => {
      this.connect().then(
        () => this.reportGap(),
        (err: unknown) => {
          this.log.warn({ err }, 'Could not listen for live events');
          this.connectAgain();
        },
      );
    }, this.silenceMs / 2);
  }
}
