import { z } from 'zod';
import { defineCalls } from '../api/call';
import { email, id, line, positiveDecimal } from '../api/fields';
import { pair } from '../rates/schemas';
import { claim, claimParams, payoutDetails } from './schemas';
import { TICKET_CODE_DIGITS } from './ticket';

const newClaim = pair.extend({
  give: positiveDecimal,
  get: positiveDecimal,
  /** Cash for cash needs none, unless with a promo code. */
  email: email.optional(),
  payout: payoutDetails.nullish(),
  /** One of the account's saved cards, in place of `payout`. */
  cardId: id.nullish(),
  /** Who will pay. Of a card, only the last four digits are kept. */
  payer: z.object({ name: line(100).optional(), card: line(40).optional() }).nullish(),
  branchId: id.nullish(),
  promocode: line(64).nullish(),
  /** Base64 of the JSON `{challenge, solution}`, as ALTCHA makes it. */
  captcha: line(4096).nullish(),
});
export type NewClaim = z.infer<typeof newClaim>;

/** `get` is the figure that the customer saw; if the offer has changed since, the answer is `rate_changed`. */
export const acceptance = z.object({ get: positiveDecimal.optional() });
export const refundRequest = z.object({
  account: line(200).optional(),
  /** A network's memo or tag; for SBP, the recipient's bank. */
  memo: line(100).optional(),
});
export type RefundRequest = z.infer<typeof refundRequest>;

const ownerAction = {
  method: 'POST',
  access: 'owner',
  idempotency: 'optional',
  params: claimParams,
  reply: claim,
} as const;

export const claimCalls = defineCalls({
  'claims.captcha': {
    method: 'GET',
    path: '/captcha/',
    summary: 'An ALTCHA proof-of-work challenge (PBKDF2/SHA-256), good for one claim',
    access: 'public',
    reply: z.object({ parameters: z.looseObject({}), signature: z.string().optional() }),
  },
  'claims.place': {
    method: 'POST',
    path: '/claims/',
    summary: 'Place a claim at the figures that the customer saw',
    access: 'visitor',
    idempotency: 'required',
    status: 201,
    body: newClaim,
    // Main keeps the secret and leaves it out of what the window sees.
    reply: claim.extend({ secret: z.string().optional() }),
  },
  'claims.findByTicket': {
    method: 'POST',
    path: '/tickets/find/',
    summary: "Find a claim by its ticket's number and code",
    access: 'public',
    body: z.object({ number: id, code: line(TICKET_CODE_DIGITS) }),
    // The secret comes only for a claim with no e-mail, whose ticket is its one proof. Main keeps it.
    reply: claim
      .pick({ uuid: true, number: true, createdAt: true })
      .extend({ secret: z.string().optional() }),
  },
  'claims.findByLetter': {
    method: 'POST',
    path: '/letters/find/',
    summary: "Get a guest's claim back by its letter's key and its payout account",
    access: 'public',
    body: claimParams.extend({ key: line(64), account: line(200) }),
    reply: claim
      .pick({ uuid: true, number: true, createdAt: true })
      .extend({ secret: z.string().optional() }),
  },
  'claims.get': {
    method: 'GET',
    path: '/claims/{uuid}/',
    summary: 'A claim; masked for anyone but its owner',
    access: 'visitor',
    params: claimParams,
    reply: claim,
  },
  'claims.reportPaid': {
    ...ownerAction,
    path: '/claims/{uuid}/report-paid/',
    summary: 'Say that the money is sent',
  },
  'claims.cancel': { ...ownerAction, path: '/claims/{uuid}/cancel/', summary: 'Cancel an unpaid claim' },
  'claims.accept': {
    ...ownerAction,
    path: '/claims/{uuid}/accept/',
    summary: 'Accept the new figures',
    body: acceptance,
  },
  'claims.requestRefund': {
    ...ownerAction,
    path: '/claims/{uuid}/request-refund/',
    summary: 'Ask for the money back',
    body: refundRequest,
  },
  'claims.setRefundAccount': {
    ...ownerAction,
    path: '/claims/{uuid}/refund-account/',
    summary: 'Say where the money that is owed back should go',
    body: refundRequest.required({ account: true }),
  },
  'claims.correctPayout': {
    ...ownerAction,
    path: '/claims/{uuid}/correct-payout/',
    summary: 'Correct the payout details before the payout',
    body: z.object({ payout: payoutDetails }),
  },
});
