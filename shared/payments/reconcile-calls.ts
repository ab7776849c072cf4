import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal, empty, id, idParam, pageOf, reason, signedDecimal, time } from '../api/fields';
import { paymentLine } from './calls';
import { explanations, lineDirections } from './lines';

const balanceSource = z.enum(['chain', 'statement', 'typed']);
export type BalanceSource = z.infer<typeof balanceSource>;

const standing = z.object({
  accountId: id,
  /** Records that the bank or the chain has had time to show, and has not. */
  neverSeen: z.int(),
  /** Lines of money that left with no payout or other record. */
  leftUnbooked: z.int(),
  /** The latest balance that is known from outside. A watcher's has no `day`. */
  outside: z
    .object({ source: balanceSource, amount: decimal, day: z.iso.date().nullable(), at: time })
    .nullable(),
  /** That balance is `books + timing + unbooked - unseen + unexplained`. Null if there is none, or it is older than the books. */
  comparison: z
    .object({ books: decimal, timing: decimal, unbooked: decimal, unseen: decimal, unexplained: decimal })
    .nullable(),
});
export type Standing = z.infer<typeof standing>;

const unseenRecord = z.object({
  transactionId: id,
  at: time,
  direction: z.enum(lineDirections),
  amount: decimal,
  explanation: z.enum(explanations),
  claim: paymentLine.shape.claim,
  note: z.string().nullable(),
  actor: z.string().nullable(),
  /** Its time to show has passed. */
  overdue: z.boolean(),
  voidable: z.boolean(),
  /** Unexplained lines of the same sum. `desk.explainPayment` ties one to it. */
  candidates: z.array(paymentLine),
});
export type UnseenRecord = z.infer<typeof unseenRecord>;

const reconciliation = standing.extend({
  /** Where the statements or the watcher's reading end. */
  coveredUntil: time.nullable(),
  /** The oldest 20. */
  unseen: pageOf(unseenRecord),
  /** The latest 5, money out first. The inbox has them all. */
  unbooked: pageOf(paymentLine),
});
export type Reconciliation = z.infer<typeof reconciliation>;

const typedBalance = z.object({ day: z.iso.date(), amount: signedDecimal });
export type TypedBalance = z.infer<typeof typedBalance>;

const params = z.object({ id: idParam });
const onRecord = {
  method: 'POST',
  access: 'keep-books',
  params: params.extend({ transactionId: idParam }),
  body: z.object({ reason }),
  reply: empty,
} as const;

export const reconcileCalls = defineCalls({
  'office.standings': {
    method: 'GET',
    path: '/office/reconciliation/',
    summary: 'How each account stands against its bank or chain',
    access: 'read-books',
    reply: z.array(standing),
  },
  'office.reconciliation': {
    method: 'GET',
    path: '/office/money-accounts/{id}/reconciliation/',
    summary: "An account's balance outside and in the books, with what makes up the difference",
    access: 'read-books',
    params,
    reply: reconciliation,
  },
  'office.typeBalance': {
    method: 'PUT',
    path: '/office/money-accounts/{id}/outside-balance/',
    summary: 'Say what the bank showed at the end of a day or, for today, shows now',
    access: 'keep-books',
    idempotency: 'optional',
    params,
    body: typedBalance,
    reply: empty,
  },
  'office.acceptUnseen': {
    ...onRecord,
    idempotency: 'optional',
    path: '/office/money-accounts/{id}/unseen/{transactionId}/accept/',
    summary: 'Keep a record in the books, although no line shows it',
  },
  'office.voidUnseen': {
    ...onRecord,
    idempotency: 'required',
    path: '/office/money-accounts/{id}/unseen/{transactionId}/void/',
    summary: 'Reverse a record that no line shows. A voided payout is owed again.',
  },
});
