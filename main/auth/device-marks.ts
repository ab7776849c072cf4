import { hash } from 'node:crypto';
import type { Store } from '#shared/visit/store';
import { type Log, messageOf } from '../log';

const MAX_ACCOUNTS = 100;

const keyOf = (email: string): string => hash('sha256', email.trim().toLowerCase());

/**
 * What the office gave this machine when each member of staff last signed in on it. With a mark, wrong passwords that
 * were typed elsewhere do not lock the account here. It lets nobody in, so it outlives a logout.
 */
export class DeviceMarks {
  readonly #store: Store<Record<string, string>>;
  readonly #log: Log;

  constructor(store: Store<Record<string, string>>, log: Log) {
    this.#store = store;
    this.#log = log;
  }

  of(email: string): string | undefined {
    return this.#store.get()[keyOf(email)];
  }

  /** A full disk must not keep anyone from signing in. */
  keep(email: string, mark: string): void {
    const others = Object.entries(this.#store.get()).filter(([key]) => key !== keyOf(email));
    try {
      this.#store.set(Object.fromEntries([...others, [keyOf(email), mark]].slice(-MAX_ACCOUNTS)));
    } catch (error) {
      this.#log.warn(`The device's mark could not be kept: ${messageOf(error)}`);
    }
  }
}
