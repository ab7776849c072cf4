import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import pg from 'pg';
import type { Engine } from '#server/db/database';
import { serviceScript } from '../../../scripts/setup/build.mjs';
import { startPostgres } from '../../../scripts/setup/postgres.mjs';
import { Client } from '../../service/support/client';

const NO_CAP = 1_000_000_000;
let postgres: Promise<string> | undefined;

async function administer(statement: string) {
  const client = new pg.Client(await (postgres ??= startPostgres({ durable: true })));
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** The processes, folders and databases of one measurement. */
export class Rig {
  readonly folder = mkdtempSync(join(tmpdir(), 'obmen-bench-'));
  private readonly children = new Set<ChildProcess>();
  private readonly databases: string[] = [];

  constructor(readonly engine: Engine) {}

  /** The address of a new PostgreSQL database, or nothing on SQLite. */
  async database() {
    if (this.engine === 'sqlite') return undefined;
    const name = `obmen_${randomUUID().replaceAll('-', '')}`;
    await administer(`create database ${name}`);
    this.databases.push(name);
    return new URL(name, await postgres).href;
  }

  async launch(args: string[]) {
    const env = { ...process.env, OBMEN_DEMO: 'plain' };
    const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
    this.children.add(child);
    const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), once(child, 'exit')]);
    const url = /^listening on (\S+)$/.exec(line)![1]!;
    return { url, pid: child.pid!, guest: new Client(() => url), stop: () => this.end(child) };
  }

  /** The built service with the demo office. */
  serve(name: string, url?: string) {
    return this.launch([
      serviceScript,
      '--demo',
      '--port',
      '0',
      '--data',
      join(this.folder, name),
      ...(url ? ['--database', url] : []),
    ]);
  }

  async close() {
    await Promise.all([...this.children].map((child) => this.end(child)));
    for (const name of this.databases) await administer(`drop database ${name} with (force)`);
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async end(child: ChildProcess) {
    this.children.delete(child);
    if (child.kill()) await once(child, 'exit');
  }
}

export async function signIn(guest: Client, role: 'customer' | 'cashier' | 'manager') {
  const { access } = await guest.call('token.obtain', {
    body: { email: `${role}@example.com`, password: 'demo-password' },
  });
  return guest.with({ authorization: `Bearer ${access}` });
}

/** Lets one address place any number of claims. Every check still runs. */
export async function raiseCaps(manager: Client) {
  await manager.call('office.changeSettings', {
    body: {
      claimsPerMinute: NO_CAP,
      customersPerAddress: NO_CAP,
      unpaidPercentPerAddress: 99,
      accessTtlSeconds: 86_400,
      dailyBackupsKept: 0,
    },
  });
  await manager.call('office.adjustReserve', {
    params: { currency: 'SBERRUB' },
    body: { amount: '1000000000', reason: 'Benchmark' },
  });
}
