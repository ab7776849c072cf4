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
  percent,
  positiveDecimal,
  reason,
  time,
} from '../api/fields';
import { fileReply } from '../api/file';
import { shownCustomer } from '../customers/shown';
import { pair } from '../rates/schemas';
import { sheetFormat } from '../sheets/format';
import { taskQuery } from '../tasks/calls';
import { MAX_RECEIPT_LINES } from './net-cash';
import {
  cashCounts,
  countLine,
  movementKind,
  person,
  shift,
  shiftReport,
  shownBooks,
  specialRate,
  tillDocument,
  zReport,
} from './schemas';

const byId = z.object({ id: idParam });

const exchange = pair.extend({
  give: positiveDecimal,
  get: positiveDecimal,
  /** Required over `idThreshold`. With `null`, for none shown, the thresholds of an identity check require it too. */
  customer: shownCustomer.nullish(),
});

/** The discount of `customer.id` that the figures were worked out with. Left out, the deal is at the listed price. */
const discount = percent.optional();

const newDeal = exchange.extend({
  discount,
  /** What the customer handed over, when change is due. */
  tendered: positiveDecimal.optional(),
  /** In place of the listed rate. A cashier needs an approval for it. */
  rate: specialRate.optional(),
  approvalId: id.optional(),
});
export type NewDeal = z.infer<typeof newDeal>;

const dealLine = newDeal.omit({ customer: true, discount: true, tendered: true });
export type DealLine = z.infer<typeof dealLine>;

const jointDeal = z.object({
  lines: z.array(dealLine).min(1).max(MAX_RECEIPT_LINES),
  /** What the customer handed over for a net sum, when change is due. */
  tendered: z.object({ currency: currencyCode, amount: positiveDecimal }).optional(),
  /** As for one deal, by the worth of all lines together. */
  customer: shownCustomer.nullish(),
  discount,
});
export type JointDeal = z.infer<typeof jointDeal>;

const paperDeal = exchange.extend({ reference: line(100).min(1), madeAt: time });
export type PaperDeal = z.infer<typeof paperDeal>;

const bookedDeal = z.object({ id, receiptNumber: z.int(), receipt: tillDocument });
export type BookedDeal = z.infer<typeof bookedDeal>;

export const reversal = z.object({
  reason,
  approvalId: id.optional(),
  /** With `false`, a reversal that would take the till below zero is refused with `till_overdrawn`. */
  overdraw: z.boolean().optional(),
});

/** Other deals of the same receipt, which are reversed with it: all or none. */
export const alongWith = z.array(id).max(MAX_RECEIPT_LINES).optional();

const dealReversal = reversal.extend({ alongWith });
export type Reversal = z.infer<typeof dealReversal>;

const movement = z.object({
  kind: movementKind,
  currency: currencyCode,
  amount: positiveDecimal,
  /** For a top-up or a collection: who brings the cash from the vault, or takes it there. */
  party: line(200).optional(),
  /** For a transfer. */
  toTillId: id.optional(),
  /** For a transfer: the cash is in neither till until the other accepts it. Without this it lands at once. */
  inTransit: z.boolean().optional(),
  note: line(500).optional(),
});
export type Movement = z.infer<typeof movement>;

/** Days are those of each till's branch. */
const registerFilter = z.object({
  from: z.iso.date(),
  to: z.iso.date(),
  tillId: idParam.optional(),
  /** Any of: a document's or a claim's number, a sum, a currency, a name, an ID, a paper's reference. */
  search: line(254).optional(),
});
export type RegisterFilter = z.infer<typeof registerFilter>;

export const deskCalls = defineCalls({
  'desk.tills': {
    method: 'GET',
    path: '/desk/tills/',
    summary: 'The tills and the cash in them; with `show=all`, archived ones too',
    access: 'read-operations',
    query: z.object({ show: z.enum(['working', 'all']).optional() }),
    reply: z.array(
      z.object({
        id,
        name: z.string(),
        branchId: id,
        balances: z.array(z.object({ currency: z.string(), amount: decimal })),
        openShift: z.object({ id, cashier: person }).nullable(),
      }),
    ),
  },
  'desk.ownShift': {
    method: 'GET',
    path: '/desk/shift/',
    summary: "The caller's open shift, if there is one",
    access: 'work-till',
    reply: z.object({
      shift: shift.nullable(),
      /** `payable` leaves out what is held for bookings. */
      cash: z.array(z.object({ currency: z.string(), amount: decimal, payable: decimal })),
      /** The shift's last documents, newest first. */
      recent: z.array(tillDocument),
    }),
  },
  'desk.shifts': {
    method: 'GET',
    path: '/desk/shifts/',
    summary: 'The shifts, open and closed',
    access: 'read-operations',
    query: pageQuery,
    reply: pageOf(shift.extend({ differences: z.array(countLine) })),
  },
  'desk.openShift': {
    method: 'POST',
    path: '/desk/shifts/',
    summary: 'Open a shift with a count of the till',
    access: 'work-till',
    idempotency: 'optional',
    status: 201,
    body: z.object({ tillId: id, counts: cashCounts, shown: shownBooks.optional() }),
    /** `gaps` are the currencies whose count differs from the last close. */
    reply: z.object({ id, gaps: z.array(countLine) }),
  },
  'desk.previewOpening': {
    method: 'POST',
    path: '/desk/tills/{id}/count/',
    summary: "Record a count of a closed till, and see how it differs from the last shift's close",
    access: 'work-till',
    params: byId,
    body: z.object({ counts: cashCounts }),
    reply: z.object({ lines: z.array(countLine) }),
  },
  'desk.report': {
    method: 'GET',
    path: '/desk/shifts/{id}/report/',
    summary: 'The X report of an open shift, or the Z report of a closed one',
    access: 'read-operations',
    params: byId,
    reply: shiftReport,
  },
  'desk.previewClosing': {
    method: 'POST',
    path: '/desk/shifts/{id}/count/',
    summary: 'Record a blind count, and see how it differs from the books',
    access: 'work-till',
    params: byId,
    body: z.object({ counts: cashCounts }),
    reply: z.object({ lines: z.array(countLine) }),
  },
  'desk.closeShift': {
    method: 'POST',
    path: '/desk/shifts/{id}/close/',
    summary: "Close one's own shift, or as a manager anyone's, and book the difference",
    access: 'work-till',
    idempotency: 'optional',
    params: byId,
    body: z.object({ counts: cashCounts, shown: shownBooks.optional(), note: line(500).optional() }),
    reply: zReport,
  },
  'desk.deal': {
    method: 'POST',
    path: '/desk/deals/',
    summary: "Exchange cash for a walk-in customer, on the caller's open shift",
    access: 'work-till',
    idempotency: 'required',
    status: 201,
    body: newDeal,
    reply: bookedDeal,
  },
  'desk.jointDeal': {
    method: 'POST',
    path: '/desk/joint-deals/',
    summary: 'Make several deals on one receipt, all or none. A refusal of one names it in `line`, from 0.',
    access: 'work-till',
    idempotency: 'required',
    status: 201,
    body: jointDeal,
    reply: tillDocument,
  },
  'desk.baseRate': {
    method: 'GET',
    path: '/desk/base-rate/',
    summary: 'The rate that a special rate must stay near',
    access: 'work-till',
    query: pair,
    reply: z.object({ in: decimal, out: decimal }),
  },
  'desk.reverseDeal': {
    method: 'POST',
    path: '/desk/deals/{id}/reverse/',
    summary: 'Undo a deal, in the shift now open at its till. A cashier needs an approval.',
    access: 'work-till',
    idempotency: 'required',
    params: byId,
    body: dealReversal,
    reply: tillDocument,
  },
  'office.paperDeal': {
    method: 'POST',
    path: '/office/shifts/{id}/paper-deals/',
    summary: 'Enter in an open shift a deal that was made on paper during an outage',
    access: 'supervise',
    idempotency: 'required',
    status: 201,
    params: byId,
    body: paperDeal,
    reply: bookedDeal,
  },
  'desk.moveCash': {
    method: 'POST',
    path: '/desk/movements/',
    summary: "Top up the caller's till from the vault, collect from it, or transfer to another till",
    access: 'work-till',
    idempotency: 'required',
    status: 201,
    body: movement,
    reply: tillDocument,
  },
  'desk.visit': {
    method: 'GET',
    path: '/desk/visits/{number}/',
    summary: 'Find a booked visit by its number',
    access: 'work-till',
    params: z.object({ number: idParam }),
    reply: z.object({ uuid: z.string() }),
  },
  'desk.register': {
    method: 'GET',
    path: '/desk/register/',
    summary: 'Every receipt and cash order of some days',
    access: 'read-operations',
    query: registerFilter.extend(pageQuery.shape),
    reply: pageOf(tillDocument),
  },
  'desk.exportRegister': {
    method: 'GET',
    path: '/desk/register/export/',
    summary: 'The register as CSV or XLSX',
    access: 'read-operations',
    kind: 'file',
    heavy: true,
    query: registerFilter.extend({ ...taskQuery.shape, format: sheetFormat }),
    reply: fileReply,
  },
  'desk.printDocument': {
    method: 'POST',
    path: '/desk/documents/{id}/print/',
    summary: 'Take a document for printing. Every time but the first, it is a copy.',
    access: 'work-till',
    params: byId,
    reply: z.object({ document: tillDocument, copy: z.boolean() }),
  },
});
