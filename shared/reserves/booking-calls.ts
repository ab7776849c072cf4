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
import { costCategories } from './cost-categories';

/** Money that leaves a reserve or enters it. Cash goes through the vault of its branch, and the rest through an account. */
const sum = z.object({
  currency: currencyCode,
  amount: positiveDecimal,
  branchId: id.optional(),
  accountId: id.optional(),
});
export type BookedSum = z.infer<typeof sum>;

const note = line(500).default('');

const bookingInput = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('restock'), paid: sum, got: sum, note }),
  /** One asset, from one account or vault to another. What does not arrive is the transfer's fee. */
  z.object({ kind: z.literal('transfer'), paid: sum, got: sum, note }),
  z.object({
    kind: z.literal('expense'),
    paid: sum,
    note: reason,
    category: z.enum(costCategories).optional(),
  }),
  z.object({ kind: z.literal('payout_fee'), paid: sum, note, claimNumber: id.optional() }),
]);
export type BookingInput = z.infer<typeof bookingInput>;
export type BookingKind = BookingInput['kind'];

const bookingKind = z.enum(['restock', 'transfer', 'expense', 'payout_fee']);

const shownSum = z.object({
  currency: z.string(),
  amount: decimal,
  branchId: id.nullable(),
  accountId: id.nullable(),
});

export const booking = z.object({
  id,
  kind: bookingKind,
  at: time,
  paid: shownSum,
  got: shownSum.nullable(),
  /** What left less what came, in the base currency at market prices. A good purchase costs less than nothing. */
  cost: decimal,
  /** Of an expense or a payout fee. */
  category: z.enum(costCategories).nullable(),
  note: z.string(),
  claimNumber: id.nullable(),
  reversedAt: time.nullable(),
});
export type Booking = z.infer<typeof booking>;

export const bookingCalls = defineCalls({
  'office.bookings': {
    method: 'GET',
    path: '/office/bookings/',
    summary: 'Restocks, transfers, expenses and payout fees',
    access: 'read-books',
    query: pageQuery,
    reply: pageOf(booking),
  },
  'office.book': {
    method: 'POST',
    path: '/office/bookings/',
    summary: 'Book a restock from a dealer, a transfer between accounts, an expense or a payout fee',
    access: 'keep-books',
    idempotency: 'required',
    status: 201,
    body: bookingInput,
    reply: booking,
  },
  'office.reverseBooking': {
    method: 'POST',
    path: '/office/bookings/{id}/reverse/',
    summary: 'Undo a mistaken booking by an opposite one',
    access: 'keep-books',
    idempotency: 'required',
    params: z.object({ id: idParam }),
    body: z.object({ reason }),
    reply: booking,
  },
});
