import { z } from 'zod';
import { defineCalls } from '../api/call';
import { currencyCode, decimal, id, idParam, pageOf, pageQuery } from '../api/fields';
import { claimParams, claimStatus, queuedClaim } from './schemas';

export const MAX_RELEASED_AT_ONCE = 100;

/** A currency online, or one branch's cash in it. */
const unpaidPool = z.object({
  currency: z.string(),
  branchId: id.nullable(),
  claims: z.int(),
  held: decimal,
  available: decimal,
});
export type UnpaidPool = z.infer<typeof unpaidPool>;

/** `address` is the network address that it was placed from. */
const unpaidClaim = queuedClaim.extend({ address: z.string().nullable() });
export type UnpaidClaim = z.infer<typeof unpaidClaim>;

const poolQuery = pageQuery.extend({ currency: currencyCode, branchId: idParam.optional() });
export type UnpaidQuery = z.infer<typeof poolQuery>;

const shownClaim = claimParams.extend({ status: claimStatus });
export type ShownClaim = z.infer<typeof shownClaim>;

/** By number. A claim is kept if its status is no longer the one shown, or if it is frozen or taken. */
const release = z.object({ released: z.array(id), kept: z.array(id) });
export type Release = z.infer<typeof release>;

export const unpaidCalls = defineCalls({
  'desk.unpaid': {
    method: 'GET',
    path: '/desk/unpaid/',
    summary: 'What unpaid claims hold in each pool',
    access: 'read-operations',
    reply: z.array(unpaidPool),
  },
  'desk.unpaidClaims': {
    method: 'GET',
    path: '/desk/unpaid/claims/',
    summary: 'The unpaid claims on one pool, the largest first',
    access: 'read-operations',
    query: poolQuery,
    reply: pageOf(unpaidClaim),
  },
  'desk.releaseUnpaid': {
    method: 'POST',
    path: '/desk/unpaid/release/',
    summary: 'Cancel many unpaid claims, each only if it still stands as it was shown',
    access: 'settle-claims',
    idempotency: 'optional',
    body: z.object({ claims: z.array(shownClaim).min(1).max(MAX_RELEASED_AT_ONCE) }),
    reply: release,
  },
});
