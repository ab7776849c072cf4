import { observable, runInAction } from 'mobx';
import type { CallName, Calls } from '#shared/api/table';
import { busyUntil } from './busy';
import { call, type Input, type Name, type Reply } from './client';

const POLL_MS = 500;

type HeavyName = Name & { [N in CallName]: Calls[N] extends { heavy: true } ? N : never }[CallName];

/** Heavy work that the service is doing for this window. */
export interface Task {
  readonly id: string;
  readonly label: string;
  /** From 0 to 1, or null while that is unknown. */
  done: number | null;
  cancelling: boolean;
}

const shown = observable.array<Task>([], { deep: false });

/** Those that have taken long enough to be worth showing. */
export const longTasks: readonly Task[] = shown;

export function cancelTask(task: Task): void {
  runInAction(() => (task.cancelling = true));
}

/** A cancel is repeated until the call ends, since the first may arrive before the upload does, or at another instance. */
async function follow(task: Task, isOver: () => boolean): Promise<void> {
  const params = { task: task.id };
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (isOver()) return;
    if (!shown.includes(task)) runInAction(() => shown.push(task));
    // The call itself reports a lost connection.
    const asked = task.cancelling ? call('tasks.cancel', { params }) : call('tasks.progress', { params });
    const reply: { done?: number | null } | undefined = await asked.catch(() => undefined);
    runInAction(() => (task.done = reply?.done ?? task.done));
  }
}

/** Makes a heavy call. If it takes a while, the window shows its progress under `label`, with a button that cancels it. */
export function callTask<N extends HeavyName>(label: string, name: N, input: Input<N>): Promise<Reply<N>> {
  const task = observable<Task>({ id: crypto.randomUUID(), label, done: null, cancelling: false });
  const { query, ...rest } = input as { query?: object };
  let over = false;
  void follow(task, () => over);
  const named = { ...rest, query: { ...query, task: task.id } };
  return busyUntil(call<HeavyName>(name, named as never) as Promise<Reply<N>>).finally(() => {
    over = true;
    runInAction(() => shown.remove(task));
  });
}
