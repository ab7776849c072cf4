import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal, id, idParam, line, pageOf, pageQuery, reason, time } from '../api/fields';
import { fileReply } from '../api/file';
import { claimParams, claimSummary, seen } from '../claims/schemas';
import { shownCustomer } from '../customers/shown';
import { checkCauses, checkStates, documentTypes, MAX_DOCUMENT_BYTES } from './rules';

const documentInfo = z.object({
  id,
  name: z.string(),
  type: z.enum(documentTypes),
  size: z.int(),
  createdAt: time,
});
export type DocumentInfo = z.infer<typeof documentInfo>;

const ownCheck = z.object({
  claim: claimSummary,
  /** `expected`: a check will open when the money comes. */
  state: z.enum(['not_needed', 'expected', ...checkStates]),
  /** What staff ask for, or why they refused. */
  note: z.string().nullable(),
  documents: z.array(documentInfo),
});
export type OwnCheck = z.infer<typeof ownCheck>;

const queuedCheck = z.object({
  claim: claimSummary,
  email: z.string(),
  cause: z.enum(checkCauses),
  state: z.enum(checkStates),
  updatedAt: time,
});

const staffCheck = queuedCheck.extend({
  note: z.string().nullable(),
  payout: z.object({ account: z.string(), holder: z.string().nullable() }).nullable(),
  /** Why the block list names this customer or account. */
  blockReason: z.string().nullable(),
  /** The customer's sum over the period, in the base currency. */
  periodSum: decimal,
  documents: z.array(documentInfo),
});
export type StaffCheck = z.infer<typeof staffCheck>;

/** What staff read in the document. */
const shownIdentity = shownCustomer.omit({ id: true }).partial({ document: true });
export type ShownIdentity = z.infer<typeof shownIdentity>;

const decision = {
  method: 'POST',
  access: 'check-identity',
  idempotency: 'optional',
  params: claimParams,
  reply: staffCheck,
} as const;

export const verificationCalls = defineCalls({
  'verification.thresholds': {
    method: 'GET',
    path: '/calculator/verification/',
    summary: 'For each currency, the least amount given that needs an identity check of this caller',
    access: 'visitor',
    reply: z.array(z.object({ currency: z.string(), give: decimal })),
  },
  'verification.get': {
    method: 'GET',
    path: '/claims/{uuid}/verification/',
    summary: "A claim's identity check",
    access: 'owner',
    params: claimParams,
    reply: ownCheck,
  },
  'verification.upload': {
    method: 'POST',
    path: '/claims/{uuid}/verification/documents/',
    summary: 'Add a JPEG, PNG or PDF document',
    access: 'owner',
    kind: 'upload',
    maxBytes: MAX_DOCUMENT_BYTES,
    status: 201,
    params: claimParams,
    query: z.object({ name: line(255).default('document') }),
    reply: ownCheck,
  },
  'desk.checks': {
    method: 'GET',
    path: '/desk/verifications/',
    summary: 'Identity checks: the open ones, unless a decided state is asked for',
    access: 'check-identity',
    query: pageQuery.extend({ state: z.enum(['open', 'approved', 'rejected']).default('open') }),
    reply: pageOf(queuedCheck),
  },
  'desk.check': {
    method: 'GET',
    path: '/desk/verifications/{uuid}/',
    summary: "A claim's identity check",
    access: 'check-identity',
    params: claimParams,
    reply: staffCheck,
  },
  'desk.openDocument': {
    method: 'GET',
    path: '/desk/documents/{id}/',
    summary: "A customer's document; each opening is audited",
    access: 'check-identity',
    kind: 'file',
    params: z.object({ id: idParam }),
    reply: fileReply,
  },
  'desk.startCheck': {
    ...decision,
    path: '/desk/verifications/{uuid}/start/',
    summary: 'Hold a paid claim for an identity check, though no threshold asks for one',
  },
  'desk.approveCheck': {
    ...decision,
    path: '/desk/verifications/{uuid}/approve/',
    summary:
      'Let the payout go ahead; with no document uploaded, `note` says what was seen in person. With `identity`, the approval holds for later claims too',
    body: z.object({ note: line(500).optional(), seen: seen.optional(), identity: shownIdentity.optional() }),
  },
  'desk.askAgain': {
    ...decision,
    path: '/desk/verifications/{uuid}/ask-again/',
    summary: 'Ask the customer for another document',
    body: z.object({ reason }),
  },
  'desk.rejectCheck': {
    ...decision,
    path: '/desk/verifications/{uuid}/reject/',
    summary: 'Refuse the exchange, so that the money is owed back',
    body: z.object({ reason }),
  },
});
