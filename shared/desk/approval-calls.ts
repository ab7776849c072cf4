import { z } from 'zod';
import { credentials } from '../accounts/token-calls';
import { defineCalls } from '../api/call';
import { currencyCode, decimal, id, idParam, line, positiveDecimal, time } from '../api/fields';
import { pair } from '../rates/schemas';
import { alongWith } from './calls';
import { specialRate } from './schemas';

/** Money that is to leave the office. The refusal `second_person_required` gives one, as its `action`. */
const sending = z.object({
  kind: z.literal('sending'),
  /** A claim's payout or refund, or the return of unmatched money. */
  of: z.enum(['payout', 'refund', 'unmatched']),
  /** The claim's number, or the unmatched payment's id. */
  number: id,
  /** Changes whenever money is recorded on the claim, in or out. */
  revision: z.int().min(0),
  amount: positiveDecimal,
  currency: currencyCode,
  /** Null for cash. */
  account: line(200).nullable(),
  holder: line(200).nullable(),
  memo: line(200).nullable(),
});
export type Sending = z.infer<typeof sending>;

const approvable = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('reversal'), dealId: id, alongWith }),
  z.object({ kind: z.literal('visit_reversal'), claimNumber: id }),
  pair.extend({ kind: z.literal('rate'), rate: specialRate, give: positiveDecimal }),
  sending,
]);
export type Approvable = z.infer<typeof approvable>;

/** What the books say of an action, for a manager who cannot see the desk. */
const particulars = z.object({
  /** The deals or the claim that it is about; for a special rate, the deal that it would make. */
  exchanges: z.array(pair.extend({ give: decimal, get: decimal })),
  /** For a special rate: what the customer would get at the listed one. */
  listedGet: decimal.optional(),
  /** For a sending: the money that is said to have come in. */
  payments: z
    .array(z.object({ amount: decimal, currency: z.string(), reference: z.string().nullable() }))
    .optional(),
});
export type Particulars = z.infer<typeof particulars>;

const approvalRequest = particulars.extend({
  id,
  state: z.enum(['waiting', 'approved', 'declined', 'withdrawn', 'lapsed']),
  action: approvable,
  /** Who asks, and in which branch if they have a shift open. */
  cashier: z.string(),
  branchId: id.nullable(),
  note: z.string(),
  expiresAt: time,
  /** Who decided, and what they said if they declined. */
  manager: z.string().nullable(),
  answer: z.string(),
  /** Once approved: what to send with the action. A sending needs none. */
  approvalId: id.nullable(),
});
export type ApprovalRequest = z.infer<typeof approvalRequest>;

const onRequest = { params: z.object({ id: idParam }), reply: approvalRequest } as const;

export const approvalCalls = defineCalls({
  // It has no idempotency key on purpose: keys are stored with a digest of the body, and this one holds a password.
  'desk.approve': {
    method: 'POST',
    path: '/desk/approvals/',
    summary: "Get a manager's approval by their password, good for the caller to do one thing once",
    access: 'work-till',
    status: 201,
    body: credentials.extend({ action: approvable }),
    reply: z.object({ id }),
  },
  'desk.askApproval': {
    method: 'POST',
    path: '/desk/approval-requests/',
    summary: "Ask the managers for an approval. It withdraws the caller's request for anything else.",
    access: 'work-till',
    status: 201,
    body: z.object({ action: approvable, note: line(500).default('') }),
    reply: approvalRequest,
  },
  'desk.approvalRequest': {
    ...onRequest,
    method: 'GET',
    path: '/desk/approval-requests/{id}/',
    summary: "What has become of the caller's request",
    access: 'work-till',
  },
  'desk.withdrawApprovalRequest': {
    ...onRequest,
    method: 'POST',
    path: '/desk/approval-requests/{id}/withdraw/',
    summary: "Withdraw the caller's request, if it still waits",
    access: 'work-till',
  },
  'office.approvalRequests': {
    method: 'GET',
    path: '/office/approval-requests/',
    summary: "Colleagues' requests that wait for a manager, oldest first",
    access: 'approve',
    reply: z.array(approvalRequest),
  },
  'office.decideApprovalRequest': {
    ...onRequest,
    method: 'POST',
    path: '/office/approval-requests/{id}/decision/',
    summary: 'Approve or decline a request. One that no longer waits is 409 wrong_status.',
    access: 'approve',
    body: z.object({ approved: z.boolean(), answer: line(500).default('') }),
  },
});
