import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal, id, idParam, line, reason, time } from '../api/fields';
import { sumsOrZeros } from './order-calls';
import { person } from './schemas';

/** Declined cash is still in transit, until it is taken back. */
const transitState = z.enum(['sent', 'declined', 'accepted', 'recalled']);
export type TransitState = z.infer<typeof transitState>;

export const underWayStates: readonly TransitState[] = ['sent', 'declined'];

/** A till, or with none its branch's vault. */
const place = z.object({ branchId: id, till: z.object({ id, name: z.string() }).nullable() });

export const transit = z.object({
  id,
  state: transitState,
  from: place,
  to: place,
  cash: z.array(z.object({ currency: z.string(), amount: decimal, missing: decimal.optional() })),
  /** Who takes it to another branch. */
  carrier: z.string().nullish(),
  note: z.string().nullable(),
  sentAt: time,
  sentBy: person,
  changedAt: time,
  changedBy: person,
  /** Why it was declined, or came short. */
  reason: z.string().nullable(),
});
export type Transit = z.infer<typeof transit>;

/** A currency that is left out has come in full. A shortage needs a reason. */
const arrival = z.object({ arrived: sumsOrZeros, reason: line(500).optional() });
export type Arrival = z.infer<typeof arrival>;

const step = {
  method: 'POST',
  access: 'work-till',
  idempotency: 'required',
  params: z.object({ id: idParam }),
  reply: transit,
} as const;

export const transitCalls = defineCalls({
  'desk.transits': {
    method: 'GET',
    path: '/desk/transits/',
    summary:
      "Cash in transit from or to the caller's till or its branch's vault, and what has just ended. A manager sees all.",
    access: 'work-till',
    reply: z.array(transit),
  },
  'desk.acceptTransit': {
    ...step,
    path: '/desk/transits/{id}/accept/',
    summary: "Take the cash into the caller's till, to which it was sent, or a whole shipment into its vault",
  },
  'desk.receiveShipment': {
    ...step,
    path: '/desk/transits/{id}/receive/',
    summary:
      "As a manager or a cashier of the branch, take another branch's cash into the vault, and book what is missing",
    body: arrival,
  },
  'desk.declineTransit': {
    ...step,
    path: '/desk/transits/{id}/decline/',
    summary: "Refuse cash sent to the caller's till. It stays in transit until it is taken back.",
    body: z.object({ reason }),
  },
  'desk.recallTransit': {
    ...step,
    path: '/desk/transits/{id}/recall/',
    summary:
      'As the sending till or a manager, take the cash back: into that till, or the vault if it is closed',
  },
});
