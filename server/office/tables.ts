import type { Generated, JSONColumnType } from 'kysely';
import type { Time } from '../clock';

export interface OfficeTables {
  /** Facts that nobody edits: the signing key, the office's id. */
  installation: { name: string; value: string };
  /** Only those that differ from the defaults. `value` is JSON. */
  settings: { name: string; value: string };
  branches: {
    id: Generated<number>;
    name: string;
    address: string;
    timeZone: string;
    /** The opening hours as customers read them; may be empty. */
    hours: Generated<string>;
  };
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
