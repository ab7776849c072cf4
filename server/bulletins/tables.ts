import type { Generated, Selectable } from 'kysely';
import type { Time } from '../clock';

export interface BulletinTables {
  /** Sensitive changes that every manager is told of. */
  bulletins: {
    id: Generated<number>;
    at: Time;
    /** JSON of a `Wording`. */
    wording: string;
    /** The keys of the addresses that have it, joined by spaces. */
    toldTo: Generated<string>;
    attempts: Generated<number>;
    /** When a sender may take it. Null once every address has it, or it is given up. */
    dueAt: Time | null;
  };
  /** A bulletin stands above a manager's pages until they put it away. */
  unreadBulletins: { userId: number; bulletinId: number };
}

declare module '../db/tables' {
  interface Tables extends BulletinTables {}
}

export type BulletinRow = Selectable<BulletinTables['bulletins']>;
