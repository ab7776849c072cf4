import { z } from 'zod';
import { defineCalls } from '../api/call';
import {
  currencyCode,
  decimal,
  id,
  idParam,
  line,
  pageOf,
  pageQuery,
  positiveDecimal,
  reason,
  time,
} from '../api/fields';
import { foundPaid, takenBy } from '../claims/schemas';
import { movementStatuses, withdrawalStatuses } from './statuses';

const movement = z.object({
  id,
  status: z.enum(movementStatuses),
  amount: decimal,
  currency: z.string(),
  /** Masked: the invited customer behind a reward, or the account that a withdrawal goes to. */
  party: z.string(),
  /** A paid withdrawal's reference, or why it was rejected. */
  note: z.string().nullable(),
  createdAt: time,
});
export type Movement = z.infer<typeof movement>;

const staffWithdrawal = movement.extend({
  status: z.enum(withdrawalStatuses),
  email: z.string(),
  account: z.string(),
  /** For a phone number, its bank. */
  memo: z.string().nullable(),
  /** Why it cannot be paid: rewards have been taken back since, or the block list names it. */
  obstacle: z.enum(['uncovered', 'blocked']).nullable(),
  takenBy,
  foundPaid,
});
export type StaffWithdrawal = z.infer<typeof staffWithdrawal>;

const decision = {
  method: 'POST',
  access: 'manage-office',
  params: z.object({ id: idParam }),
  reply: movement,
} as const;

export const referralCalls = defineCalls({
  'loyalty.referral': {
    method: 'GET',
    path: '/users/me/refferal/',
    summary: "The customer's referral code and balance",
    access: 'user',
    reply: z.object({
      code: z.string(),
      link: z.string(),
      /** Of the margin, in percent. */
      share: decimal,
      currency: z.string(),
      balance: decimal,
      held: decimal,
      available: decimal,
      minWithdrawal: decimal,
      /** What a withdrawal can be paid in. */
      payoutCurrencies: z.array(z.string()),
    }),
  },
  'loyalty.movements': {
    method: 'GET',
    path: '/users/me/refferal/dw/',
    summary: 'Rewards (refsucc, refback) or withdrawals (wdwait, wdsucc, wdfail)',
    access: 'user',
    query: pageQuery.extend({ status: z.enum(movementStatuses).default('refsucc') }),
    reply: pageOf(movement),
  },
  'loyalty.withdrawals': {
    method: 'GET',
    path: '/users/me/refferal/withdrawal/',
    summary: "The customer's withdrawals",
    access: 'user',
    query: pageQuery,
    reply: pageOf(movement),
  },
  'loyalty.withdraw': {
    method: 'POST',
    path: '/users/me/refferal/withdrawal/',
    summary: 'Ask for a payout from the referral balance, which holds that much of it',
    access: 'user',
    idempotency: 'required',
    status: 201,
    body: z.object({
      amount: positiveDecimal,
      currency: currencyCode.optional(),
      account: line(200),
      memo: line(100).optional(),
    }),
    reply: movement,
  },
  'loyalty.statistics': {
    method: 'GET',
    path: '/users/me/statistics/',
    summary: "The customer's own exchanges, and what invited customers have brought",
    access: 'user',
    reply: z.object({
      completed: z.int(),
      /** In the base currency. */
      turnover: decimal,
      invited: z.int(),
      currency: z.string(),
      earned: decimal,
      withdrawn: decimal,
      /** The last 30 days in UTC, oldest first. */
      days: z.array(z.object({ date: z.iso.date(), earned: decimal })),
    }),
  },
  'office.withdrawals': {
    method: 'GET',
    path: '/office/withdrawals/',
    summary: 'Referral withdrawals',
    access: 'manage-office',
    query: pageQuery.extend({ status: z.enum(withdrawalStatuses).default('wdwait') }),
    reply: pageOf(staffWithdrawal),
  },
  'office.takeWithdrawal': {
    ...decision,
    path: '/office/withdrawals/{id}/take/',
    summary: 'Take a withdrawal that can be paid before sending its money, so that nobody else acts on it',
    idempotency: 'optional',
  },
  'office.releaseWithdrawal': {
    ...decision,
    path: '/office/withdrawals/{id}/release/',
    summary: 'Let go of a taken withdrawal, whoever has it',
    idempotency: 'optional',
  },
  'office.payWithdrawal': {
    ...decision,
    path: '/office/withdrawals/{id}/pay/',
    summary: 'Record that a withdrawal is paid, out of the reserve. One that nobody has taken is taken too.',
    idempotency: 'required',
    body: z.object({ reference: line(200).min(1), accountId: id.optional() }),
  },
  'office.rejectWithdrawal': {
    ...decision,
    path: '/office/withdrawals/{id}/reject/',
    summary: 'Reject a withdrawal, which frees the balance',
    idempotency: 'optional',
    body: z.object({ reason }),
  },
});
