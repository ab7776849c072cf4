import type { Permission } from '#shared/accounts/permissions';
import type { Topic } from '#shared/api/events';

/** Whom an event stream listens as. `public` is everyone but staff, and a permission is those who have it. */
export type Channel =
  | 'everyone'
  | 'public'
  | 'staff'
  | Permission
  | `branch:${number | 'any'}`
  /** Staff, by the ids of the branches that they are tied to. */
  | `reserves:${string}`
  | 'rates:by_direction'
  | 'rates:by_price'
  | `user:${number}`
  | `claim:${string}`
  | `chat:${string}`;

/** The staff who work in a branch, or all of them for what has none. */
export function staffOf(branchId: number | null): Channel[] {
  return branchId ? [`branch:${branchId}`, 'branch:any'] : ['staff'];
}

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
