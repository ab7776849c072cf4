import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal, empty, pageOf, pageQuery, time } from '../api/fields';

/** `receipt` is unmatched money. `rewards` stands for all referral balances, and has the number 0. */
const uncheckedKind = z.enum(['claim', 'receipt', 'withdrawal', 'transit', 'rewards']);
export type UncheckedKind = z.infer<typeof uncheckedKind>;

const lastRestore = z.object({
  at: time,
  /** The time of the last event that the backup knew. */
  booksUntil: time,
  /** Whether the replaced database could be read. If not, nothing is known of what was lost. */
  compared: z.boolean(),
});
export type LastRestore = z.infer<typeof lastRestore>;

/** An entry of the replaced database's audit log that the backup lacks. */
const lostEvent = z.object({
  id: z.int(),
  at: time,
  action: z.string(),
  subject: z.string(),
  actor: z.string().nullable(),
  particulars: z.string(),
});
export type LostEvent = z.infer<typeof lostEvent>;

const uncheckedName = z.object({ kind: uncheckedKind, number: z.int().min(0).max(2_147_483_647) });
export type UncheckedName = z.infer<typeof uncheckedName>;

const unchecked = uncheckedName.extend({
  /** A claim's. */
  uuid: z.string().nullable(),
  sums: z.array(z.object({ currency: z.string(), amount: decimal })),
  /** What weighs most of all that happened to it after the backup. */
  lost: lostEvent.nullable(),
});
export type Unchecked = z.infer<typeof unchecked>;

export const restoreCalls = defineCalls({
  'desk.lastRestore': {
    method: 'GET',
    path: '/desk/restore/',
    summary: 'The last restore from a backup, and how many sums it left for a manager to check',
    access: 'read-operations',
    reply: z.object({ restore: lastRestore.nullable(), unchecked: z.int() }),
  },
  'office.unchecked': {
    method: 'GET',
    path: '/office/restore/unchecked/',
    summary: 'The money that a restore has frozen',
    access: 'manage-backups',
    query: pageQuery,
    reply: pageOf(unchecked),
  },
  'office.markChecked': {
    method: 'POST',
    path: '/office/restore/checked/',
    summary:
      'Unfreeze what has been checked. With `take`, the caller takes it, to record a payout already made.',
    access: 'manage-backups',
    idempotency: 'optional',
    body: uncheckedName.extend({ take: z.boolean().optional() }),
    reply: empty,
  },
  'office.lostEvents': {
    method: 'GET',
    path: '/office/restore/lost/',
    summary:
      'What the replaced database had and the backup lacks: changes of access, then payouts, then the rest',
    access: 'manage-backups',
    query: pageQuery,
    reply: pageOf(lostEvent),
  },
});
