import { join } from 'node:path';
import { Piscina } from 'piscina';
import type { Assignment, Outcome } from './task';

/** Two, so that a short task need not wait for a long one. */
const THREADS = 2;
const IDLE_MS = 20_000;
const HEAP = { maxOldGenerationSizeMb: 192, maxYoungGenerationSizeMb: 12 };

/** The process's worker threads. One starts when there is work for it, and ends when it has had none for a while. */
export const pool = new Piscina<Assignment, Outcome>({
  // One folder up both in the source and in the build, where this module is a chunk because it is loaded on demand.
  filename: join(import.meta.dirname, '..', 'worker.js'),
  minThreads: 0,
  maxThreads: THREADS,
  idleTimeout: IDLE_MS,
  resourceLimits: HEAP,
  // With them an idle worker would block, and leave its closing connections half closed.
  atomics: 'disabled',
  recordTiming: false,
});

// A worker that fails with a task rejects that task. One that fails idle is replaced, and unheard would end the process.
pool.on('error', () => undefined);
