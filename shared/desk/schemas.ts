import { z } from 'zod';
import {
  currencyCode,
  decimal,
  id,
  positiveDecimal,
  saying,
  time,
  unsignedDecimal,
  signedDecimal,
} from '../api/fields';
import { shownCustomer } from '../customers/shown';
import { letterhead } from '../printing/letterhead';
import { branch, posted } from '../rates/schemas';

const MAX_DENOMINATIONS = 40;

/** How many of each note or coin, such as `{"5000": 3, "100": 12}`. They must add up to the amount. */
const notes = z
  .record(z.string().regex(/^\d{1,12}(\.\d{1,8})?$/), z.int().min(0).max(1_000_000_000))
  .refine(
    (piles) => Object.keys(piles).length <= MAX_DENOMINATIONS,
    saying(`Не больше ${MAX_DENOMINATIONS} номиналов`, `At most ${MAX_DENOMINATIONS} denominations`),
  );

export const cashCounts = z
  .array(z.object({ currency: currencyCode, amount: unsignedDecimal, notes: notes.optional() }))
  .max(200);
export type CashCounts = z.infer<typeof cashCounts>;

/** The books as a count showed them. If they have moved since, the call is refused with `books_changed` and the new `lines`. */
export const shownBooks = z.array(z.object({ currency: currencyCode, expected: signedDecimal })).max(200);
export type ShownBooks = z.infer<typeof shownBooks>;

/** A paper must read the same after its currency is gone, so each line carries the asset's name. */
const cashLine = z.object({ currency: z.string(), asset: z.string() });

/** The books beside the count. A shortage is negative. A currency left out of the count is taken to agree. */
export const countLine = cashLine.extend({
  expected: decimal,
  counted: decimal,
  difference: decimal,
  uncounted: z.boolean(),
  notes: notes.optional(),
});
export type CountLine = z.infer<typeof countLine>;

export const person = z.object({ id, email: z.string(), name: z.string().nullish() });
export type Person = z.infer<typeof person>;

const tillName = z.object({ id, name: z.string() });

export const shift = z.object({
  id,
  till: tillName,
  branch,
  cashier: person,
  /** The branch's day on which it opened. */
  day: z.string(),
  openedAt: time,
  closedAt: time.nullable(),
});
export type Shift = z.infer<typeof shift>;

export const movementKind = z.enum(['top_up', 'collection', 'transfer']);
export type MovementKind = z.infer<typeof movementKind>;

/** The kinds of ledger transaction that pass through a till. `receipt`, `payout` and `refund` are claims' cash. */
export const documentKind = z.enum([
  'deal',
  'receipt',
  'payout',
  'refund',
  'reversal',
  ...movementKind.options,
]);
export type DocumentKind = z.infer<typeof documentKind>;

const flow = z.object({ in: decimal, out: decimal });

const reportLine = cashLine.extend({
  /** What was counted at the opening. */
  opening: decimal,
  /** How far that was from the last close. */
  openingGap: decimal,
  ...flow.shape,
  expected: decimal,
  flows: z.array(flow.extend({ kind: documentKind })),
});
export type ReportLine = z.infer<typeof reportLine>;

const xReport = z.object({
  type: z.literal('X'),
  office: z.string(),
  letterhead: letterhead.optional(),
  shift,
  at: time,
  lines: z.array(reportLine),
  documents: z.array(z.object({ kind: documentKind, count: z.int() })),
  /** The first and last receipt of the shift. */
  receipts: z.object({ first: z.int(), last: z.int() }).nullable(),
});
export type XReport = z.infer<typeof xReport>;

export const zReport = xReport.extend({
  type: z.literal('Z'),
  lines: z.array(reportLine.extend(countLine.shape)),
  closedBy: person,
  /** The explanation of a difference. */
  note: z.string(),
  /** How many times the till was counted again after the difference had been shown. */
  recounts: z.int(),
  /** Cash on its way to or from the till at the close, and so in nobody's count. Reports of 0.2.0 and before lack it. */
  inTransit: z
    .array(z.object({ id, way: z.enum(['in', 'out']), asset: z.string(), amount: decimal }))
    .optional(),
});
export type ZReport = z.infer<typeof zReport>;

export const shiftReport = z.discriminatedUnion('type', [xReport, zReport]);
export type ShiftReport = z.infer<typeof shiftReport>;

/** An ID as a receipt keeps it. */
const recordedId = shownCustomer.pick({ name: true, document: true });
export type RecordedId = z.infer<typeof recordedId>;

/**
 * For a claim's cash or unmatched cash. `null` says that no ID was shown, which over the office's threshold is refused
 * with `id_required`. A caller that leaves the field out is not asked.
 */
export const shownId = shownCustomer.nullish();
export type ShownId = z.infer<typeof shownId>;

export const specialRate = z.object({ in: positiveDecimal, out: positiveDecimal });

const exchangeTerms = z.object({
  from: cashLine,
  to: cashLine,
  rate: z.object({ in: decimal, out: decimal, posted: posted.optional() }),
  fee: decimal,
});

const dealTerms = exchangeTerms.extend({
  id,
  terms: z.enum(['listed', 'special', 'paper']),
  tendered: decimal.nullable(),
  change: decimal.nullable(),
  customer: recordedId.nullable(),
  paper: z.object({ reference: z.string(), madeAt: time }).nullable(),
});

/** A claim's figures as they stood when its cash changed hands. */
const bookingTerms = exchangeTerms.extend({ give: decimal, get: decimal });
export type BookingTerms = z.infer<typeof bookingTerms>;

const cashSum = cashLine.extend({ amount: decimal });

/** What the customer handed over in one currency, and the change from it. */
const tender = cashSum.extend({ change: decimal });
export type Tender = z.infer<typeof tender>;

/** One paper for all that a customer did at the counter. Each part keeps its own number and line in the register. */
const jointReceipt = z.object({
  firstId: id,
  /** The net of the parts. */
  cash: z.array(cashSum),
  tender: tender.nullable(),
  booking: bookingTerms.nullable(),
  parts: z.array(
    z.object({
      id,
      number: z.int(),
      cash: z.array(cashSum),
      deal: dealTerms.nullable(),
      reverses: z.int().nullable(),
      reversed: z.boolean(),
    }),
  ),
});
export type JointReceipt = z.infer<typeof jointReceipt>;

/** The numbered paper of one ledger transaction at one till. */
export const tillDocument = z.object({
  id,
  /** Customers' receipts and the office's own cash orders are numbered apart, each per till. */
  series: z.enum(['receipt', 'order']),
  number: z.int(),
  kind: documentKind,
  at: time,
  office: z.string(),
  letterhead: letterhead.optional(),
  branch,
  till: tillName,
  shiftId: id,
  /** Whose shift it was. */
  cashier: z.string().optional(),
  /** Who booked it. */
  staff: z.string().nullable(),
  /** What came into the till is positive, and what left it negative. */
  cash: z.array(cashSum),
  note: z.string().nullable(),
  claimNumber: z.int().nullable(),
  /** The number of the receipt that this one undoes. */
  reverses: z.int().nullable(),
  reversed: z.boolean(),
  /** The manager who approved a reversal or a special rate, or entered a deal from paper. */
  approver: z.string().nullable(),
  deal: dealTerms.nullable(),
  /** The whole paper, if this document shares it with others or is a booking's. */
  joint: jointReceipt.optional(),
  /** Whose ID was recorded, for a deal or for any other cash. */
  customer: recordedId.nullish(),
  /** The record of a deal's customer. */
  customerId: id.nullish(),
  parties: z.object({ giver: z.string(), receiver: z.string() }).nullable(),
  /** The words as they are printed: with people's names for their login addresses, and on a copy as on the original. */
  onPaper: z
    .object({
      office: z.string(),
      branch: z.string(),
      address: z.string(),
      till: z.string(),
      staff: z.string().nullable(),
      approver: z.string().nullable(),
      note: z.string().nullable(),
    })
    .optional(),
});
export type TillDocument = z.infer<typeof tillDocument>;
