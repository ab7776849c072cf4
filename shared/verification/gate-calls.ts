import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal, empty, id, idParam, pageOf, pageQuery, reason, time, unsignedDecimal } from '../api/fields';
import { flagCauses } from './rules';

const flagPart = z.object({
  /** Its worth in the base currency. */
  value: decimal,
  at: time,
  claim: z.object({ uuid: z.string(), number: z.int() }).nullable(),
  deal: z.object({ id, shiftId: id, till: z.string() }).nullable(),
});

const flag = z.object({
  id,
  cause: z.enum(flagCauses),
  /** Null for exchanges with no ID. */
  customerId: id.nullable(),
  /** In the base currency. */
  total: decimal,
  threshold: decimal,
  raisedAt: time,
  /** The last 50 at most, of those in the reader's branches or in none. */
  parts: z.array(flagPart),
});
export type Flag = z.infer<typeof flag>;

const identity = z.object({
  name: z.string(),
  claimNumber: z.int(),
  approvedAt: time,
  lastDay: z.iso.date(),
});

const params = z.object({ id: idParam });

export const gateCalls = defineCalls({
  'desk.flags': {
    method: 'GET',
    path: '/desk/flags/',
    summary: 'The flags that nobody has reviewed; `claimNumber` picks those with that claim in them',
    access: 'check-identity',
    query: pageQuery.extend({
      claimNumber: idParam.optional(),
    }),
    reply: pageOf(flag),
  },
  'desk.reviewFlag': {
    method: 'POST',
    path: '/desk/flags/{id}/review/',
    summary: 'Close a flag, saying what was found',
    access: 'supervise',
    idempotency: 'optional',
    params,
    body: z.object({
      reason,
      /** As it was shown. A flag that has grown since is not closed. */
      total: unsignedDecimal.optional(),
    }),
    reply: empty,
  },
  'desk.identities': {
    method: 'GET',
    path: '/desk/customers/{id}/identities/',
    summary: "The customer's approved identities that hold today",
    access: 'check-identity',
    params,
    reply: z.array(identity),
  },
  'desk.withdrawIdentities': {
    method: 'DELETE',
    path: '/desk/customers/{id}/identities/',
    summary: "Have the customer's next claim over a threshold checked again",
    access: 'check-identity',
    params,
    reply: empty,
  },
});
