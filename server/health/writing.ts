import { randomBytes } from 'node:crypto';
import type { Database } from '../db/database';
import { storageFault } from '../db/faults';
import { removeFact, writeFact } from '../office/facts';
import type { Transact } from '../office/transact';

const FACT = 'writeProbe';
/** However often `/health/` is asked, a sound office writes for it no more often than this. */
const BELIEVED_MS = 5000;
/** A full disk often still has room for one small row. */
const BALLAST_BYTES = 128 * 1024;

declare module '../office/service' {
  interface Service {
    writing: Writing;
  }
}

/** Knows whether the database takes writes, from the office's own and from trial ones. */
export class Writing {
  /** Undefined until a trial has passed, and again once any write has failed for the storage's fault. */
  private provedAtMs: number | undefined;
  private trial: Promise<void> | undefined;

  constructor(
    private readonly database: Database,
    private readonly unwatched: Transact,
  ) {}

  readonly transact: Transact = (work) =>
    this.unwatched(work).catch((error: Error) => {
      if (error instanceof Error && storageFault(error)) this.provedAtMs = undefined;
      throw error;
    });

  /** Rejects with the database's error if it cannot be written. */
  async prove(): Promise<void> {
    await this.database.check();
    if (this.provedAtMs !== undefined && performance.now() - this.provedAtMs < BELIEVED_MS) return;
    await (this.trial ??= this.write().finally(() => (this.trial = undefined)));
  }

  private async write(): Promise<void> {
    const value = randomBytes(this.provedAtMs === undefined ? BALLAST_BYTES : 1).toString('base64');
    this.provedAtMs = undefined;
    await this.unwatched(({ db }) => writeFact(db, FACT, value));
    await this.unwatched(({ db }) => removeFact(db, FACT));
    this.provedAtMs = performance.now();
  }
}
