import { isDeepStrictEqual } from 'node:util';
import type { AuditAction } from '#shared/audit/actions';
import type { DetailKey } from '#shared/audit/details';
import type { AuditSubject } from '#shared/audit/subjects';
import type { Tx } from '../office/transact';

/** Lets through only those keys that the audit page has a name for. */
type Named<Details> = Details & Record<Exclude<keyof Details, DetailKey>, never>;

export interface AuditEvent<Details> {
  /** Null for a guest and for the service itself. */
  actorId: number | null;
  action: AuditAction;
  subject: AuditSubject;
  /** Plain JSON. No secret and no full account number belongs here. */
  details?: Named<Details>;
  /** What `details` replace. Those of its values that differ are kept, under the key `before`. */
  before?: object;
}

function replacedIn(before: object, details: Record<string, unknown>): object {
  return Object.fromEntries(
    Object.entries(before).filter(([key, old]) => key in details && !isDeepStrictEqual(old, details[key])),
  );
}

/** Writes the events in one statement, so the caller keeps them to a batch. */
export async function auditAll<Details extends object>(
  tx: Tx,
  events: readonly AuditEvent<Details>[],
): Promise<void> {
  const rows = events.map(({ details = {}, before, ...event }) => ({
    ...event,
    at: tx.now,
    details: JSON.stringify(before ? { ...details, before: replacedIn(before, details) } : details),
  }));
  await tx.db.insertInto('audit').values(rows).execute();
}

export function audit<Details extends object>(tx: Tx, event: AuditEvent<Details>): Promise<void> {
  return auditAll(tx, [event]);
}
