import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { openDatabase } from '#server/db/open';
import { seedAccounts } from '#server/demo/accounts';
import { seedCatalogue } from '#server/demo/catalogue';
import { Streams } from '#server/live/streams';
import { createLog } from '#server/log';
import type { Service } from '#server/office/service';
import type { Tx } from '#server/office/transact';
import { keepDays } from '#server/reports/reading';
import { createApp } from '#server/wiring/app';
import { createService } from '#server/wiring/service';
import { API_BASE, fillPath } from '#shared/api/call';
import { calls, type CallName } from '#shared/api/table';

/** The simulation judges rules and not the disk, so it keeps its database in memory where the system allows. */
const SCRATCH = existsSync('/dev/shm') ? '/dev/shm' : tmpdir();

export interface Request {
  call: CallName;
  params?: Record<string, unknown>;
  query?: Record<string, string>;
  body?: object;
}

/** The real service, from its routes down to its database file, without the socket. */
export class SimulatedService {
  readonly #folder = mkdtempSync(join(SCRATCH, 'obmen-simulation-'));
  #service!: Service;
  #app!: FastifyInstance;

  private constructor(private readonly seconds: () => number) {}

  /** An office with the demo's currencies, tills and accounts, and no money or rates. */
  static async found(seconds: () => number) {
    const simulated = new SimulatedService(seconds);
    await simulated.#start();
    await simulated.#service.transact(seedAccounts);
    await simulated.#service.transact(seedCatalogue);
    return simulated;
  }

  async #start() {
    const parts = {
      folder: this.#folder,
      log: createLog(process.stderr),
      clock: () => new Date(this.seconds() * 1000).toISOString(),
      demo: false,
    };
    this.#service = await createService({ ...parts, database: await openDatabase(parts, parts.log) });
    this.#app = createApp(this.#service, new Streams(parts.clock));
  }

  async #stop() {
    await this.#app.close();
    await this.#service.database.close();
  }

  async restart() {
    await this.#stop();
    await this.#start();
  }

  /** For what a watcher does, which has no route. */
  transact<T>(work: (tx: Tx) => Promise<T>) {
    return this.#service.transact(work);
  }

  /** What the service's job does every few seconds. */
  keepDays() {
    return keepDays(this.#service);
  }

  async discard() {
    await this.#stop();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async send({ call, params, query, body }: Request, headers: Record<string, string> = {}) {
    const { method, path } = calls[call];
    const url = API_BASE + fillPath(path, params);
    const { statusCode, payload } = await this.#app.inject({ method, url, query, headers, payload: body });
    return { status: statusCode, text: payload };
  }
}
