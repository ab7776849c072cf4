import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal, idParam, line, positiveDecimal } from '../api/fields';
import { reversal } from '../desk/calls';
import { shownId, tillDocument } from '../desk/schemas';
import { posted } from '../rates/schemas';
import { claimParams, staffClaim } from './schemas';

const visitTerms = z.object({
  give: decimal,
  get: decimal,
  fee: decimal,
  in: decimal,
  out: decimal,
  posted: posted.optional(),
  /** The booked rate no longer holds, so these are today's figures. */
  lapsed: z.boolean(),
  /** Serving only takes the cash in: the payout is for a colleague, or needs an approval. */
  needsSecondPerson: z.boolean().optional(),
});
export type VisitTerms = z.infer<typeof visitTerms>;

const visitService = z.object({
  /** The figures that were shown. If they no longer hold, the answer is `rate_changed`. */
  give: positiveDecimal,
  get: positiveDecimal,
  /** What the customer handed over, when change is due. */
  tendered: positiveDecimal.optional(),
  /** Required if the payout is in cash too. */
  pickupCode: line(40).optional(),
  /** Required over the office's threshold. */
  customer: shownId,
});
export type VisitService = z.infer<typeof visitService>;

export const visitCalls = defineCalls({
  'desk.previewVisit': {
    method: 'POST',
    path: '/desk/claims/{uuid}/serve/preview/',
    summary:
      'The figures at which a cash booking is served now; with `give`, for a customer who brought less',
    access: 'work-till',
    params: claimParams,
    body: z.object({ give: positiveDecimal.optional() }),
    reply: visitTerms,
  },
  'desk.serveVisit': {
    method: 'POST',
    path: '/desk/claims/{uuid}/serve/',
    summary: "Take a booking's cash, give change and pay out any cash: all on one receipt, or nothing",
    access: 'work-till',
    idempotency: 'required',
    params: claimParams,
    body: visitService,
    /** The claim is not `completed` if its payout is a transfer, or waits for an identity check. */
    reply: z.object({ claim: staffClaim, receipt: tillDocument }),
  },
  'desk.reverseVisit': {
    method: 'POST',
    path: '/desk/visits/{number}/reverse/',
    summary: "Undo a booking of cash for cash, served at the caller's till. A cashier needs an approval.",
    access: 'work-till',
    idempotency: 'required',
    params: z.object({ number: idParam }),
    body: reversal,
    reply: tillDocument,
  },
});
