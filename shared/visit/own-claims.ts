import type { Store } from './store';

const MAX_CLAIMS = 500;

export interface OwnClaim {
  uuid: string;
  number: number;
  createdAt: string;
  secret?: string;
  /** Placed while signed in, and so forgotten at logout. */
  ofAccount: boolean;
}

/** The claims placed in a visit, newest first, with the secrets that prove whose they are. */
export class OwnClaims {
  readonly #store: Store<OwnClaim[]>;

  constructor(store: Store<OwnClaim[]>) {
    this.#store = store;
  }

  list(): Pick<OwnClaim, 'uuid' | 'number' | 'createdAt'>[] {
    return this.#store.get().map(({ uuid, number, createdAt }) => ({ uuid, number, createdAt }));
  }

  has(uuid: string): boolean {
    return this.#find(uuid) !== undefined;
  }

  secretOf(uuid: string): string | undefined {
    return this.#find(uuid)?.secret;
  }

  add(claim: OwnClaim): void {
    if (!this.has(claim.uuid)) this.#store.set([claim, ...this.#store.get()].slice(0, MAX_CLAIMS));
  }

  forgetAccount(): void {
    const kept = this.#store.get().filter((claim) => !claim.ofAccount);
    if (kept.length < this.#store.get().length) this.#store.set(kept);
  }

  forgetAll(): void {
    this.#store.set([]);
  }

  #find(uuid: string): OwnClaim | undefined {
    return this.#store.get().find((claim) => claim.uuid === uuid.toLowerCase());
  }
}
