/** How long the service waits for its database. A caller has an answer well within the app's 20 s. */
export interface Waits {
  /** For a connection to open, for a sign of life on one, and for a writer that holds the lock to go on. */
  silenceMs: number;
  /** For a write's turn to come. */
  turnMs: number;
}

export const WAITS: Waits = { silenceMs: 4000, turnMs: 10_000 };

/** `storageFault` answers it with a 503. */
export function timedOut(message: string): Error {
  return Object.assign(new Error(message), { code: 'ETIMEDOUT' });
}
