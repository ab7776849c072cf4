import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import pg from 'pg';
import type { Notice } from '../live/notices';
import type { Log } from '../log';
import type { Db, Relay } from './database';

const CHANNEL = 'obmen';
const RECONNECT_MS = 1000;
/** PostgreSQL takes a payload of under 8,000 bytes, and a notice is at most about 250. */
const NOTICES_PER_PAYLOAD = 25;

/** Every running instance holds this advisory lock in shared mode, so a restore can tell that none runs. */
const INSTANCES_LOCK = "hashtext('obmen instances')";

/** What may have been missed while the connection was down: caches are dropped, and clients reconnect and read afresh. */
const AFTER_A_GAP: Notice[] = [
  { topic: 'catalogue', to: ['everyone'] },
  { topic: 'access', to: ['everyone'] },
];

/** Notices over LISTEN and NOTIFY. */
export class PostgresRelay implements Relay {
  private readonly instance = randomUUID();
  private client?: pg.Client;
  private retry?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly log: Log,
  ) {}

  async send(db: Db, notices: Notice[]): Promise<void> {
    for (let start = 0; start < notices.length; start += NOTICES_PER_PAYLOAD) {
      const payload = JSON.stringify([this.instance, notices.slice(start, start + NOTICES_PER_PAYLOAD)]);
      await sql`select pg_notify(${CHANNEL}, ${payload})`.execute(db);
    }
  }

  async listen(hear: (notices: Notice[]) => void): Promise<void> {
    const client = new pg.Client(this.config);
    this.client = client;
    client.on('error', (err) => this.log.warn({ err }, 'The connection for live events broke'));
    client.on('notification', ({ payload = '' }) => {
      const [sender, notices] = JSON.parse(payload) as [string, Notice[]];
      if (sender !== this.instance) hear(notices);
    });
    await client.connect();
    await client.query(`select pg_advisory_lock_shared(${INSTANCES_LOCK}); listen ${CHANNEL}`);
    client.once('end', () => this.listenAgain(hear));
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
    await this.client?.end();
  }

  private listenAgain(hear: (notices: Notice[]) => void): void {
    if (this.closed) return;
    this.retry = setTimeout(() => {
      this.listen(hear).then(
        () => hear(AFTER_A_GAP),
        () => this.listenAgain(hear),
      );
    }, RECONNECT_MS);
  }
}
