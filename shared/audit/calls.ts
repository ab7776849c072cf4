import { z } from 'zod';
import { defineCalls } from '../api/call';
import { id, line, pageOf, pageQuery, time } from '../api/fields';

/** Counting reads every row, so it stops here; `until` reaches what is older. */
export const MAX_AUDIT_COUNT = 10_000;

const auditEntry = z.object({
  id,
  at: time,
  /** An e-mail; null for a guest and for the service itself. */
  actor: z.string().nullable(),
  action: z.string(),
  subject: z.string(),
  details: z.record(z.string(), z.unknown()),
});
export type AuditEntry = z.infer<typeof auditEntry>;

export const auditCalls = defineCalls({
  'office.audit': {
    method: 'GET',
    path: '/office/audit/',
    summary: `Who did what; the newest ${MAX_AUDIT_COUNT} entries that match`,
    access: 'manage-office',
    query: pageQuery.extend({
      /** The e-mail of who acted, a claim's number, or a subject such as `reserve:BTC`. */
      search: line(254).optional(),
      action: line(100).optional(),
      until: time.optional(),
    }),
    reply: pageOf(auditEntry).extend({ more: z.boolean() }),
  },
});
