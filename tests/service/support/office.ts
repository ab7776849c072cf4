import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { later } from '#server/clock';
import { openSqlite } from '#server/db/sqlite';
import { createLog } from '#server/log';
import { startService, type RunningService } from '#server/start';
import { Client } from './client';

const YEAR_SECONDS = 365 * 86_400;

/** A real service on a database of its own. Its clock stands still until `pass`, and it runs no scheduled work. */
export class TestOffice {
  readonly folder = mkdtempSync(join(tmpdir(), 'obmen-'));
  readonly logged: string[] = [];
  now = new Date().toISOString();
  running!: RunningService;

  readonly guest = new Client(() => this.running.url);
  /** The demo's accounts, signed in for as long as a test can wait. */
  customer!: Client;
  cashier!: Client;
  manager!: Client;

  constructor(private readonly demo: boolean) {}

  get service() {
    return this.running.service;
  }

  async start() {
    this.running = await startService({
      database: openSqlite(join(this.folder, 'obmen.db')),
      log: createLog({ write: (line) => void this.logged.push(line) }),
      clock: () => this.now,
      folder: this.folder,
      demo: this.demo,
      scheduled: false,
      host: '127.0.0.1',
      port: 0,
    });
  }

  async restart() {
    await this.running.stop();
    await this.start();
  }

  pass(seconds: number) {
    this.now = later(this.now, seconds);
  }

  async signIn(email: string, password = 'demo-password') {
    const { access } = await this.guest.call('token.obtain', { body: { email, password } });
    return this.guest.with({ authorization: `Bearer ${access}` });
  }

  /** What is available of a currency. */
  async reserve(code: string) {
    const reserves = await this.guest.call('calculator.reserves');
    return reserves.find(({ currency }) => currency === code)!.available;
  }
}

async function signInEveryone(office: TestOffice) {
  const first = await office.signIn('manager@example.com');
  await first.call('office.changeSettings', {
    body: { accessTtlSeconds: YEAR_SECONDS, refreshTtlSeconds: YEAR_SECONDS },
  });
  [office.customer, office.cashier, office.manager] = await Promise.all([
    office.signIn('customer@example.com'),
    office.signIn('cashier@example.com'),
    office.signIn('manager@example.com'),
  ]);
}

/** Opens an office for one test: the demo, unless told otherwise. The test fails if it leaves the ledger wrong. */
export async function openOffice({ demo = true, checkLedger = true } = {}) {
  const office = new TestOffice(demo);
  await office.start();
  if (demo) await signInEveryone(office);
  onTestFinished(async () => {
    const check = demo && checkLedger ? await office.manager.send('office.checkLedger') : undefined;
    await office.running.stop();
    rmSync(office.folder, { recursive: true, force: true });
    if (check?.body.problems?.length)
      throw new Error(`The ledger is wrong: ${check.body.problems.join('; ')}`);
  });
  return office;
}
