import { randomUUID } from 'node:crypto';
import { open, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { Clock } from '../clock';
import type { Source } from '../db/database';
import { Refusal } from '../refusal';
import type { OfficeKey } from '../sealing/office-key';
import { Progress } from './progress';
import type { Assignment, Finished, TaskInput, TaskName, TaskOutput } from './task';

/** Running and waiting. One that waits may hold an upload. */
const MAX_UNDER_WAY = 10;
/** So that customers' exports cannot take every place. */
const MAX_FOR_CUSTOMERS = 6;
const RETRY_SECONDS = 5;

declare module '../office/service' {
  interface Service {
    tasks: Tasks;
  }
}

/** Whom a task is done for. */
export interface Watcher {
  /** Cancels the task. */
  signal?: AbortSignal;
  /** What the watcher knows the task by. */
  key?: string;
  customer?: boolean;
}

interface RunOptions extends Watcher {
  /** Another database than the office's own, such as a backup. */
  source?: Source;
  /** A file in the input that the caller has no more use for. It goes to the worker without being copied. */
  handOver?: Uint8Array;
}

export interface FileLabel {
  name: string;
  type: string;
}

/** A file that a task has written. It is gone once `stream` has been read or destroyed. */
export interface WrittenFile extends FileLabel {
  size: number;
  digest: string;
  stream: Readable;
}

/** A small buffer has none: it shares its memory with others. */
function ownMemoryOf({ buffer, byteLength }: Uint8Array): ArrayBuffer[] {
  return buffer instanceof ArrayBuffer && buffer.byteLength === byteLength ? [buffer] : [];
}

function busy(): Refusal {
  const detail = {
    ru: 'Сервис занят другими выгрузками и проверками. Повторите чуть позже.',
    en: 'The service is busy with other exports and checks. Try again shortly.',
  };
  return new Refusal(429, 'busy', detail, { retryAfterSeconds: RETRY_SECONDS });
}

function explainCrash(error: NodeJS.ErrnoException): never {
  if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
  throw new Refusal(413, 'too_large', {
    ru: 'На это не хватает памяти. Возьмите файл поменьше или период покороче.',
    en: 'This needs more memory than it may have. Try a smaller file or a shorter period.',
  });
}

/** Runs a service's heavy work on worker threads, so that the serving thread keeps answering. */
export class Tasks {
  private readonly underWay = new Map<Progress, { watcher: Watcher; ended: Promise<unknown> }>();
  private stopped = false;

  constructor(private readonly parts: { source: Source; folder: string; clock: Clock; key: OfficeKey }) {}

  async run<N extends TaskName>(
    name: N,
    input: TaskInput<N>,
    { source = this.parts.source, handOver, ...watcher }: RunOptions = {},
  ): Promise<TaskOutput<N>> {
    return (await this.assign({ name, input, source }, watcher, handOver)).output as TaskOutput<N>;
  }

  /** Runs a task that writes a file. The file is whole before any of it is sent, so a slow reader holds no worker. */
  async file<N extends TaskName>(
    name: N,
    input: TaskInput<N>,
    watcher: Watcher = {},
  ): Promise<TaskOutput<N> & Omit<WrittenFile, keyof FileLabel>> {
    const path = join(this.parts.folder, `${randomUUID()}.tmp`);
    const file = await open(path, 'wx+', 0o600);
    try {
      // Without a name, it cannot be left behind even by a crash.
      await unlink(path);
      const assignment = { name, input, source: this.parts.source, file: file.fd };
      const { output, digest } = await this.assign(assignment, watcher);
      const { size } = await file.stat();
      const written = { size, digest, stream: file.createReadStream({ start: 0 }) };
      return Object.assign(written, output as TaskOutput<N>);
    } catch (error) {
      await file.close();
      throw error;
    }
  }

  progressOf(key: string): Progress | undefined {
    return [...this.underWay].find(([, { watcher }]) => watcher.key === key)?.[0];
  }

  /** Cancels every task, and waits until the workers have let go of the database. */
  async stop(): Promise<void> {
    this.stopped = true;
    for (const progress of this.underWay.keys()) progress.cancel();
    await Promise.allSettled([...this.underWay.values()].map(({ ended }) => ended));
  }

  /** Lets the watcher follow and cancel long work, which may be a handler's own run of short transactions. */
  async watched<T>(watcher: Watcher, work: (progress: Progress) => Promise<T>): Promise<T> {
    if (this.underWay.size >= (watcher.customer ? MAX_FOR_CUSTOMERS : MAX_UNDER_WAY)) throw busy();
    const progress = new Progress();
    const cancel = (): void => progress.cancel();
    if (this.stopped || watcher.signal?.aborted) cancel();
    progress.throwIfCancelled();

    watcher.signal?.addEventListener('abort', cancel);
    const ended = work(progress);
    this.underWay.set(progress, { watcher, ended });
    return ended.finally(() => {
      this.underWay.delete(progress);
      watcher.signal?.removeEventListener('abort', cancel);
    });
  }

  private assign(
    assignment: Omit<Assignment, 'now' | 'key' | 'progress'>,
    watcher: Watcher,
    handOver?: Uint8Array,
  ): Promise<Finished> {
    return this.watched(watcher, async (progress) => {
      const { pool } = await import('./pool');
      const { clock, key } = this.parts;
      const transferList = handOver ? ownMemoryOf(handOver) : [];
      const outcome = await pool
        .run({ ...assignment, now: clock(), key: key.toText(), progress: progress.cells }, { transferList })
        .catch(explainCrash);
      progress.throwIfCancelled();
      if ('refusal' in outcome) throw new Refusal(...outcome.refusal);
      if ('failure' in outcome) throw Object.assign(new Error(), outcome.failure);
      return outcome;
    });
  }
}
