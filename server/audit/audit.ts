import type { Tx } from '../office/transact';

export interface AuditEvent {
  /** Null for a guest and for the service itself. */
  actorId: number | null;
  /** Such as `direction.set`. */
  action: string;
  /** Such as `claim:12`. */
  subject: string;
  /** Plain JSON. No secret and no full account number belongs here. */
  details?: Record<string, unknown>;
}

export async function audit(tx: Tx, { details = {}, ...event }: AuditEvent): Promise<void> {
  await tx.db
    .insertInto('audit')
    .values({ ...event, at: tx.now, details: JSON.stringify(details) })
    .execute();
}
