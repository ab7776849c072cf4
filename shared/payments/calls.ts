import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal, id, idParam, line, pageOf, pageQuery, positiveDecimal, reason, time } from '../api/fields';
import { claimStatus, hints } from '../claims/schemas';
import { costCategories } from '../reserves/cost-categories';
import { alarms, clues, doubts, explanations, lineDirections, lineSources, lineStates } from './lines';

const claimLink = z.object({ uuid: z.string(), number: id });

export const paymentLine = z.object({
  id,
  accountId: id,
  currency: z.string(),
  externalId: z.string(),
  source: z.enum(lineSources),
  direction: z.enum(lineDirections),
  amount: decimal,
  at: time,
  /** The source named a day and no time. */
  dayOnly: z.boolean(),
  payer: z.string().nullable(),
  payerAccount: z.string().nullable(),
  payee: z.string().nullable(),
  /** The address or account that it was paid to. */
  address: z.string().nullable(),
  purpose: z.string().nullable(),
  reference: z.string().nullable(),
  fee: z.object({ amount: decimal, asset: z.string(), booked: z.boolean() }).nullable(),
  confirmations: z.object({ had: z.int(), needed: z.int() }).nullable(),
  state: z.enum(lineStates),
  /** Null while it is unexplained. */
  claim: claimLink.nullable(),
  explanation: z.enum(explanations).nullable(),
  /** It was booked from this line, and not by hand before or after. */
  booked: z.boolean(),
  /** Null if the service explained it. */
  explainedBy: z.string().nullable(),
  doubt: z.enum(doubts).nullable(),
  alarm: z.enum(alarms).nullable(),
});
export type PaymentLine = z.infer<typeof paymentLine>;

/** A claim that the line may pay or settle or, with `recorded`, a transaction in the books that it may be. */
export const suggestion = z.object({
  claim: claimLink.extend({ status: claimStatus, email: z.string(), hints }).nullable(),
  recorded: z.object({ transactionId: id, explanation: z.enum(explanations), at: time }).nullable(),
  /** What the claim awaits or owes, or what was recorded. */
  amount: decimal,
  clues: z.array(z.enum(clues)),
});
export type Suggestion = z.infer<typeof suggestion>;

const inboxLine = paymentLine.extend({
  /** The likeliest first. */
  suggestions: z.array(suggestion),
});
export type InboxLine = z.infer<typeof inboxLine>;

const newLine = z.object({
  accountId: id,
  externalId: line(200).min(1),
  direction: z.enum(lineDirections),
  amount: positiveDecimal,
  at: time,
  /** A name, or a card or account. */
  payer: line(200).nullish(),
  purpose: line(1000).nullish(),
});
export type NewLine = z.infer<typeof newLine>;

const note = line(500).default('');

const lineMeaning = z.discriminatedUnion('as', [
  /** A payment for the claim or, going out, its payout or refund. */
  z.object({ as: z.literal('claim'), claimNumber: id }),
  z.object({ as: z.literal('recorded'), transactionId: id }),
  z.object({ as: z.literal('unmatched'), note }),
  z.object({ as: z.literal('owner'), note }),
  /** `accountId` is the office's other account, and `amount` what moved there, if a fee made it differ. */
  z.object({ as: z.literal('transfer'), accountId: id, amount: positiveDecimal.optional(), note }),
  z.object({ as: z.literal('cost'), category: z.enum(costCategories), note }),
  /** `andOlder` says the same of the account's older unexplained lines. */
  z.object({ as: z.literal('earlier'), andOlder: z.boolean().default(false) }),
]);
export type LineMeaning = z.output<typeof lineMeaning>;

export const linesQuery = pageQuery.extend({
  accountId: idParam.optional(),
  /** `alarming`: dropped or changed after it had entered the books. */
  state: z.enum([...lineStates, 'alarming']).optional(),
});
export type LinesQuery = z.output<typeof linesQuery>;

const onLine = {
  method: 'POST',
  access: 'settle-claims',
  idempotency: 'required',
  params: z.object({ id: idParam }),
  reply: paymentLine,
} as const;

export const paymentCalls = defineCalls({
  'payments.add': {
    method: 'POST',
    path: '/payments/',
    summary:
      'Say that money has moved on an account. The same `externalId` again adds nothing; with another sum or direction it is 409 `line_differs`.',
    access: 'settle-claims',
    takesApiKey: true,
    idempotency: 'optional',
    status: 201,
    body: newLine,
    reply: paymentLine,
  },
  'desk.payments': {
    method: 'GET',
    path: '/desk/payments/',
    summary: "What was seen on the office's accounts, with the likeliest claims for what is unexplained",
    access: 'read-operations',
    query: linesQuery,
    reply: pageOf(inboxLine),
  },
  'desk.paymentCounts': {
    method: 'GET',
    path: '/desk/payments/counts/',
    summary: 'How much stands in the inbox',
    access: 'read-operations',
    reply: z.object({ unexplained: z.int(), confirming: z.int(), alarming: z.int(), unmatched: z.int() }),
  },
  'desk.explainPayment': {
    ...onLine,
    path: '/desk/payments/{id}/explain/',
    summary:
      "Say what a line is, and book it. A cashier explains customers' money; the rest takes a manager.",
    body: lineMeaning,
  },
  'desk.undoExplanation': {
    ...onLine,
    path: '/desk/payments/{id}/undo/',
    summary: 'Return a line to the inbox. What was booked from it is reversed, which takes a manager.',
    body: z.object({ reason }),
  },
  'office.dismissAlarm': {
    ...onLine,
    access: 'supervise',
    idempotency: 'optional',
    path: '/office/payments/{id}/dismiss-alarm/',
    summary: 'Leave the books as they are, although a line in them was dropped or has changed',
    body: z.object({ reason }),
  },
});
