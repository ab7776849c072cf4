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
}

export async function audit<Details extends object>(
  tx: Tx,
  { details, ...event }: AuditEvent<Details>,
): Promise<void> {
  await tx.db
    .insertInto('audit')
    .values({ ...event, at: tx.now, details: JSON.stringify(details ?? {}) })
    .execute();
}
