import { z } from 'zod';
import { defineCalls } from '../api/call';
import {
  currencyCode,
  decimal,
  empty,
  id,
  idParam,
  pageOf,
  pageQuery,
  reason,
  shown,
  signedDecimal,
  time,
  unsignedDecimal,
} from '../api/fields';
import { reserve } from '../rates/schemas';

/** A currency online, or a branch's cash in it. */
export const stock = z.object({
  currency: z.string(),
  branchId: id.nullable(),
  balance: decimal,
  /** The part of the balance that is not cash and lies in no account. */
  unassigned: decimal,
  held: decimal,
  /** What lies in frozen accounts. Like `held`, it is not available. */
  frozen: decimal,
  available: decimal,
  /** `available` in the base currency, at the market price. */
  value: decimal,
  lowMark: decimal,
  /** `empty` is said only of a currency that customers are offered to get. Cash is `low` or `empty` only where it is stocked. */
  level: z.enum(['enough', 'low', 'empty', 'overdrawn']),
});
export type Stock = z.infer<typeof stock>;

export const statementLine = z.object({
  id,
  at: time,
  /** Such as `payout`, `restock` or `reversal`. */
  kind: z.string(),
  subject: z.string(),
  claim: z.object({ uuid: z.string(), number: id }).nullable(),
  /** The money account that the entry is on. */
  accountId: id.nullable(),
  actor: z.string().nullable(),
  note: z.string().nullable(),
  amount: decimal,
  balanceAfter: decimal,
});
export type StatementLine = z.infer<typeof statementLine>;

const params = z.object({ currency: currencyCode });

export const reserveCalls = defineCalls({
  'office.reserves': {
    method: 'GET',
    path: '/office/reserves/',
    summary: 'What the office has, holds and can still promise',
    access: 'read-books',
    reply: z.array(stock),
  },
  'office.setLowMark': {
    method: 'PUT',
    path: '/office/reserves/{currency}/low-mark/',
    summary: 'Warn when less than this is available, in any one branch for cash; 0 turns the warning off',
    access: 'keep-books',
    params,
    body: z.object({ amount: unsignedDecimal, shown }),
    reply: empty,
  },
  'office.statement': {
    method: 'GET',
    path: '/office/reserves/{currency}/statement/',
    summary:
      "The ledger's entries on all of a reserve's accounts; for cash, on a branch's vault or on one till",
    access: 'read-books',
    params,
    query: pageQuery.extend({ branchId: idParam.optional(), tillId: idParam.optional() }),
    reply: pageOf(statementLine),
  },
  'office.adjustReserve': {
    method: 'POST',
    path: '/office/reserves/{currency}/adjustments/',
    summary: "Put the owner's money into a reserve, or take it out; cash goes through the branch's vault",
    access: 'keep-books',
    idempotency: 'required',
    status: 201,
    params: z.object({ currency: currencyCode }),
    body: z.object({ amount: signedDecimal, reason, branchId: id.optional(), accountId: id.optional() }),
    reply: reserve,
  },
});
