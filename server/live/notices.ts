import type { Topic } from '#shared/api/events';

/** Whom an event stream listens as. `public` is everyone but staff. */
export type Channel =
  | 'everyone'
  | 'public'
  | 'staff'
  | 'manager'
  | 'rates:by_direction'
  | 'rates:by_price'
  | `user:${number}`
  | `claim:${string}`
  | `chat:${string}`;

/** That something changed, and who may know. It carries no data: listeners read what they need. */
export interface Notice {
  topic: Topic;
  key?: string;
  to: Channel[];
}

export function distinct(notices: Notice[]): Notice[] {
  return [
    ...new Map(
      notices.map((notice) => [`${notice.topic} ${notice.key} ${notice.to.join()}`, notice]),
    ).values(),
  ];
}

type Listener = (notice: Notice) => void;

/** Passes the notices of committed transactions to caches and event streams. */
export class Notices {
  private readonly listeners: Listener[] = [];

  subscribe(listener: Listener): void {
    this.listeners.push(listener);
  }

  publish(notices: Notice[]): void {
    for (const notice of notices) for (const listener of this.listeners) listener(notice);
  }
}
