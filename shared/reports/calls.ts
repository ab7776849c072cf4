import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal } from '../api/fields';
import { taskQuery } from '../tasks/calls';
import { bookCalls } from './book-calls';

const MAX_OVERVIEW_DAYS = 366;
export const LEADING_DIRECTIONS = 10;

/** Claims paid out and desk deals, less reversals. `earnings` is the profit report's margin. */
const takings = z.object({ exchanges: z.int(), turnover: decimal, earnings: decimal });

export const overview = z.object({
  /** The figures of the profit report for these days. */
  total: takings.extend({ revaluation: decimal, costs: decimal, net: decimal }),
  /** As in the profit report. */
  storedUntil: z.iso.date().nullable(),
  /** Every day of the period, oldest first, by the calendar of the first branch. */
  days: z.array(takings.extend({ day: z.iso.date() })),
  /** Those with the most turnover. */
  directions: z.array(takings.extend({ from: z.string(), to: z.string() })),
});
export type Overview = z.infer<typeof overview>;

export const waiting = z.object({
  paymentsToCheck: z.int(),
  payouts: z.int(),
  refunds: z.int(),
  unexplained: z.int(),
  /** Records that a bank or a chain has never shown, and money that left with no record. */
  unreconciled: z.int(),
  unmatched: z.int(),
  verifications: z.int(),
  /** Split sums and the like that no manager has reviewed. */
  flags: z.int(),
  withdrawals: z.int(),
  /** Cash on its way between branches, and shipments that arrived short within a day. */
  shipments: z.int(),
  shortShipments: z.int(),
  chats: z.int(),
  letters: z.int(),
  /** Currencies that customers are offered to give, with no account to pay to. */
  unpayable: z.int(),
});
export type Waiting = z.infer<typeof waiting>;

export const reportCalls = defineCalls({
  ...bookCalls,
  'office.overview': {
    method: 'GET',
    path: '/office/overview/',
    summary: 'Turnover and earnings by day and direction, up to today',
    access: 'read-books',
    heavy: true,
    query: taskQuery.extend({
      days: z.coerce.number<number>().int().min(1).max(MAX_OVERVIEW_DAYS).default(30),
    }),
    reply: overview,
  },
  'office.waiting': {
    method: 'GET',
    path: '/office/waiting/',
    summary: 'How many things of each kind wait for a person',
    access: 'manage-office',
    reply: waiting,
  },
  'office.checkLedger': {
    method: 'GET',
    path: '/office/ledger/check/',
    summary: 'Work the books out afresh from their entries',
    access: 'read-books',
    heavy: true,
    query: taskQuery,
    reply: z.object({ ok: z.boolean(), problems: z.array(z.string()) }),
  },
});
