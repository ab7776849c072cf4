import type { Tx } from '../office/transact';

declare module '../office/transact' {
  interface Hooks {
    /** The block list has grown, so claims under way and unmatched money are judged again. */
    screenAgain: (tx: Tx, actorId: number) => Promise<void>;
  }
}
