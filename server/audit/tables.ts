import type { Generated, JSONColumnType } from 'kysely';
import type { Time } from '../clock';

export interface AuditTables {
  audit: {
    id: Generated<number>;
    at: Time;
    /** Null for a guest and for the service itself. */
    actorId: number | null;
    action: string;
    subject: string;
    details: JSONColumnType<Record<string, unknown>>;
  };
}

declare module '../db/tables' {
  interface Tables extends AuditTables {}
}
