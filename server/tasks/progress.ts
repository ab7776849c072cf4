import { conflict } from '../refusal';

const [CANCELLED, DONE, TOTAL] = [0, 1, 2];

/**
 * How far a task has come, and whether it is still wanted. Both threads share this memory, so a worker
 * that never yields is still heard and still hears.
 */
export class Progress {
  constructor(readonly cells: Int32Array = new Int32Array(new SharedArrayBuffer(12))) {}

  /** From 0 to 1, or null if the task has not said. */
  get share(): number | null {
    const total = Atomics.load(this.cells, TOTAL);
    return total > 0 ? Math.min(1, Atomics.load(this.cells, DONE) / total) : null;
  }

  /** Throws if the task has been cancelled. */
  report(done: number, total: number): void {
    this.throwIfCancelled();
    Atomics.store(this.cells, DONE, done);
    Atomics.store(this.cells, TOTAL, total);
  }

  /** The worker stops by itself: ending a thread that is inside SQLite could take the process with it. */
  cancel(): void {
    Atomics.store(this.cells, CANCELLED, 1);
  }

  throwIfCancelled(): void {
    if (Atomics.load(this.cells, CANCELLED)) throw conflict('cancelled', { ru: 'Отменено', en: 'Cancelled' });
  }
}
