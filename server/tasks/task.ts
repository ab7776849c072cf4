import type { Time } from '../clock';
import type { Source } from '../db/database';
import type { View } from '../office/transact';
import type { Refusal } from '../refusal';
import type { Progress } from './progress';

/** Every task by its name. `wiring/tasks.ts` fills this in. */
export interface TaskTable {}

/** What a task works with, on a worker thread: one unchanging state of the data, which it cannot write. */
export interface TaskView extends View {
  progress: Progress;
  /** Adds to the file that `tasks.file` answers with. */
  write: (bytes: Uint8Array) => void;
}

/** Input and output are copied between threads, so both are plain data. */
export type Task = (view: TaskView, input: never) => Promise<unknown>;

export type TaskName = keyof TaskTable;
export type TaskInput<N extends TaskName> =
  Parameters<TaskTable[N]> extends [unknown, infer Input] ? Input : undefined;
export type TaskOutput<N extends TaskName> = Awaited<ReturnType<TaskTable[N]>>;

/** What a worker is sent. */
export interface Assignment {
  name: string;
  input: unknown;
  source: Source;
  /** The office key's text. */
  key: string;
  now: Time;
  progress: Int32Array;
  /** The descriptor of the file to write. */
  file?: number;
}

export interface Finished {
  output: unknown;
  /** Of what was written to the file. */
  digest: string;
}

/** What it answers. Copying an error would lose its class and its code. */
export type Outcome =
  | Finished
  | { refusal: ConstructorParameters<typeof Refusal> }
  | { failure: { message: string; stack?: string; code?: string } };
