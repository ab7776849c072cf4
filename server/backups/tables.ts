import type { Generated } from 'kysely';
import type { Time } from '../clock';

export interface BackupTables {
  /** The audit entries that the last restore wrote over. */
  lostEvents: {
    id: Generated<number>;
    at: Time;
    /** The lower, the sooner a manager must see it. */
    rank: number;
    action: string;
    subject: string;
    /** An e-mail address, since the account may be lost too. */
    actor: string | null;
    particulars: string;
  };
}

declare module '../db/tables' {
  interface Tables extends BackupTables {}
}
