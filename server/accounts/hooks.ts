import type { Db } from '../db/database';
import type { Tx } from '../office/transact';

declare module '../office/transact' {
  interface Hooks {
    /** Whose invitation code this is, or null when none was typed. An unknown code is refused. */
    findReferrer: (db: Db, code: string | undefined) => Promise<number | null>;
    /** Called for each account that has just signed up. */
    enrol: (tx: Tx, userId: number, referrerCode: string | undefined) => Promise<void>;
    /** Called with an address that has just been confirmed. */
    joinAccounts: (tx: Tx, addresses: string[]) => Promise<void>;
  }
}
