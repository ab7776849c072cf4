import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { later } from '#server/clock';
import { openDatabase, sqliteFileOf } from '#server/db/open';
import { WAITS } from '#server/db/waits';
import { createLog } from '#server/log';
import { checkBooks } from '#server/reports/check-books';
import { writeKeyFile } from '#server/sealing/key-file';
import { startService, type RunningService } from '#server/start';
import type { AppOptions } from '#server/wiring/app';
import { Client } from './client';
import { createDatabase, postgresServer, testDatabase } from './postgres';

const YEAR_SECONDS = 365 * 86_400;

/** A real service on a database of its own. Its clock stands still until `pass`, and it runs no scheduled work unasked. */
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

  readonly parts;
  isUp = false;
  scheduled = false;
  plainDemo = true;
  /** More of `startService`'s options, from the next start on. */
  serving: AppOptions = {};

  /** `url` names a PostgreSQL database. */
  constructor(demo: boolean, url?: string) {
    const log = createLog({ write: (line) => void this.logged.push(line) });
    this.parts = { folder: this.folder, url, waits: WAITS, demo, log, clock: () => this.now };
  }

  get service() {
    return this.running.service;
  }

  async start() {
    const database = await openDatabase(this.parts, this.parts.log);
    const { scheduled, plainDemo } = this;
    const options = {
      ...this.parts,
      ...this.serving,
      database,
      scheduled,
      plainDemo,
      host: '127.0.0.1',
      port: 0,
    };
    this.running = await startService(options).catch((error: Error) =>
      database.close().then(() => Promise.reject(error)),
    );
    this.isUp = true;
  }

  async stop() {
    if (this.isUp) await this.running.stop();
    this.isUp = false;
  }

  async restart() {
    await this.stop();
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
    const reserves = await this.manager.call('calculator.reserves');
    return reserves.find(({ currency }) => currency === code)!.available;
  }
}

export async function signInEveryone(office: TestOffice) {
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

/** An office that has not been started, and is gone when the test ends. */
export async function newOffice(demo: boolean, url?: string) {
  const office = new TestOffice(demo, url ?? (postgresServer && (await testDatabase())));
  onTestFinished(async () => {
    await office.stop();
    rmSync(office.folder, { recursive: true, force: true });
  });
  return office;
}

/** The demo with everyone signed in. Making it takes longer than most tests do, so they start from a copy. */
async function makeModel() {
  const model = new TestOffice(true, postgresServer && (await createDatabase()));
  await model.start();
  await signInEveryone(model);
  await model.stop();
  const file = postgresServer ? undefined : readFileSync(sqliteFileOf(model.parts));
  rmSync(model.folder, { recursive: true, force: true });
  return { model, file };
}
let made: ReturnType<typeof makeModel> | undefined;

async function copyOfDemo() {
  const { model, file } = await (made ??= makeModel());
  const office = await newOffice(true, postgresServer && (await testDatabase(model.parts.url)));
  if (file) writeFileSync(sqliteFileOf(office.parts), file);
  if (file) writeKeyFile(office.folder, model.service.key);
  office.now = model.now;
  for (const role of ['customer', 'cashier', 'manager'] as const)
    office[role] = office.guest.with(model[role].headers);
  return office;
}

/** Opens an office for one test: the demo, unless told otherwise. The test fails if it leaves the ledger wrong. */
export async function openOffice({ demo = true, checkLedger = true } = {}) {
  const office = await (demo ? copyOfDemo() : newOffice(false));
  await office.start();
  onTestFinished(async () => {
    const problems = checkLedger && office.isUp ? await checkBooks(office.service.database, 'kept days') : [];
    if (problems.length > 0) throw new Error(`The ledger is wrong: ${problems.join('; ')}`);
  });
  return office;
}
