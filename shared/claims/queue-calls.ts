import { z } from 'zod';
import { defineCalls } from '../api/call';
import { id, idParam, line, pageOf, pageQuery, time, timeZone } from '../api/fields';
import { queuedClaim } from './schemas';
import { claimStatuses } from './status';

/** `waiting` puts first what has waited longest for staff. It and `largest` are for open claims only. */
export const queueOrders = ['waiting', 'largest', 'newest', 'oldest'] as const;
export type QueueOrder = (typeof queueOrders)[number];

export const queueQuery = pageQuery.extend({
  status: z.enum([...claimStatuses, 'open']).optional(),
  search: line(254).optional(),
  /** As `USDTTRC20/SBERRUB`. */
  direction: z
    .string()
    .regex(/^[A-Z0-9]{2,20}\/[A-Z0-9]{2,20}$/)
    .optional(),
  branchId: idParam.optional(),
  /** The day on which a claim was placed, in `timeZone`. */
  day: z.iso.date().optional(),
  timeZone: timeZone.default('UTC'),
  order: z.enum(queueOrders).default('newest'),
});
export type QueueQuery = z.output<typeof queueQuery>;

const queueRow = queuedClaim.extend({
  /** The office's account that the customer pays to. Null for a payment in cash. */
  depositAccount: z.string().nullable(),
  payoutAccount: z.string().nullable(),
  payoutHolder: z.string().nullable(),
  branchId: id.nullable(),
  /** Null unless the next move is the staff's. */
  waitingSince: time.nullable(),
});
export type QueueRow = z.infer<typeof queueRow>;

export const queueCalls = defineCalls({
  'desk.claims': {
    method: 'GET',
    path: '/desk/claims/',
    summary:
      "The queue. `search` is a number, uuid, payment reference, payout account or the start of an e-mail; or a sum, an account's last four digits and a name, alone or together.",
    access: 'read-operations',
    query: queueQuery,
    reply: pageOf(queueRow),
  },
});
