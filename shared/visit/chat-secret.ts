import type { Store } from './store';

const SENDING_CALLS = ['chat.send', 'chat.sendAboutClaim'];

function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replace('=', '');
}

/** What makes a guest's conversation theirs. It is made with the first message, and the window never sees it. */
export class ChatSecret {
  readonly #store: Store<string | null>;
  readonly #onMade: () => void;

  constructor(store: Store<string | null>, onMade: () => void) {
    this.#store = store;
    this.#onMade = onMade;
  }

  get exists(): boolean {
    return this.#store.get() !== null;
  }

  /** The header for a call of the table. Only the chat's calls and the event stream carry the secret. */
  headerFor(name: string): Record<string, string> {
    if (SENDING_CALLS.includes(name) && !this.exists) {
      this.#store.set(newSecret());
      this.#onMade();
    }
    const secret = this.#store.get();
    return secret && (name.startsWith('chat.') || name === 'service.events')
      ? { 'x-chat-secret': secret }
      : {};
  }

  forget(): void {
    if (this.exists) this.#store.set(null);
  }
}
