import type { Time } from '../clock';
import type { Tx } from '../office/transact';

export interface Listing {
  actorId: number;
  /** Entries made from this time on are news. */
  since: Time;
}

declare module '../office/transact' {
  interface Hooks {
    /** The block list has grown, so claims under way and unmatched money are judged again. */
    screenAgain: (tx: Tx, listing: Listing) => Promise<void>;
  }
}
