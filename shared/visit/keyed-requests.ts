import type { Store } from './store';

const MAX_UNSEEN = 200;

/** What is saved before a request is sent. The input is not: it may hold a card number. */
export interface KeyedRequest {
  key: string;
  name: string;
  /** What stands for the account's id, or null for a guest. Only the same sender can ask what became of it. */
  sender: string | null;
  byStaff: boolean;
  sentAt?: string;
  /** Releases up to 0.2.0 kept a request after telling its outcome, and marked it so. */
  settledAt?: number;
}

/** The requests whose outcome the person has not been shown. They outlive a reload and a restart. */
export class KeyedRequests {
  readonly #store: Store<KeyedRequest[]>;
  readonly #underWay = new Map<string, Promise<unknown>>();

  constructor(store: Store<KeyedRequest[]>) {
    this.#store = store;
  }

  list(): KeyedRequest[] {
    return this.#store.get().filter(({ settledAt }) => settledAt === undefined);
  }

  /** A request that cannot be saved is not sent. */
  async send(request: KeyedRequest, send: () => Promise<unknown>): Promise<unknown> {
    this.#store.set([...this.#allBut(request.key), request].slice(-MAX_UNSEEN));
    const sending = send().finally(() => this.#underWay.delete(request.key));
    this.#underWay.set(request.key, sending);
    return sending;
  }

  /** Waits for a request that is still on its way, so that asking about it does not void it. */
  async find(key: string): Promise<KeyedRequest | undefined> {
    await this.#underWay.get(key)?.catch(() => {});
    return this.list().find((request) => request.key === key);
  }

  forget(key: string): void {
    this.#store.set(this.#allBut(key));
  }

  #allBut(key: string): KeyedRequest[] {
    return this.list().filter((request) => request.key !== key);
  }
}
