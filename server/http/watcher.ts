import type { ServerResponse } from 'node:http';
import type { Watcher } from '../tasks/tasks';
import type { User } from './caller';

/** One account cannot follow or cancel another's task. */
export function taskKey(user: User, task: string): string {
  return `${user.id}:${task}`;
}

/** The caller as the watcher of a heavy call's tasks. Hanging up cancels them. */
export function watcherOf(response: ServerResponse, user: User | null, task: string | undefined): Watcher {
  const hangUp = new AbortController();
  if (response.destroyed) hangUp.abort();
  response.once('close', () => hangUp.abort());
  return {
    signal: hangUp.signal,
    key: user && task ? taskKey(user, task) : undefined,
    customer: !user?.staff,
  };
}
