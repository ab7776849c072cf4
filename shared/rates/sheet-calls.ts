import { z } from 'zod';
import { defineCalls } from '../api/call';
import { confirmQuery, decimal, id, line } from '../api/fields';
import { fileReply } from '../api/file';
import { sheetFormat } from '../sheets/format';
import { taskQuery } from '../tasks/calls';
import { officeDirection } from './direction-calls';
import { currency } from './schemas';
import { MAX_SHEET_BYTES } from './sheet-limits';

const MAX_ANSWERS_LENGTH = 4000;

/** Answers to a preview's `questions`. */
const sheetAnswers = z.object({
  /** `VTBRUB:TBRUB,QWRUB:` takes the file's VTBRUB for the office's TBRUB, and leaves QWRUB out. */
  currencies: line(MAX_ANSWERS_LENGTH).optional(),
  /** `2:SPB` puts branch 2 in the file's SPB. */
  cities: line(MAX_ANSWERS_LENGTH).optional(),
});
export type SheetAnswers = z.infer<typeof sheetAnswers>;

const prices = z.object({ per: decimal, buy: decimal, sell: decimal });

const sheetPreview = z.object({
  /** These three count directions, and in a buy and sell sheet rows of the price list. */
  added: z.int(),
  changed: z.int(),
  unchanged: z.int(),
  /** How many rows a guard objects to, counting unchecked currencies and a gaining chain. With any, applying needs `confirm`. */
  guarded: z.int(),
  /** Columns of the file that mean nothing here. */
  ignoredColumns: z.array(z.string()),
  /** The first of the changes, starting with those that a guard objects to. */
  changes: z.array(
    z.object({
      row: z.int(),
      before: officeDirection.nullable(),
      after: officeDirection,
      warnings: z.array(z.string()),
    }),
  ),
  /** The rows of the price list that change: of the main one where `branchId` is null. */
  prices: z.array(
    z.object({
      row: z.int(),
      asset: z.string(),
      branchId: id.nullable(),
      before: prices.nullable(),
      after: prices,
      warnings: z.array(z.string()),
    }),
  ),
  /** The currencies to be added, with their market prices. An unchecked one is guessed from its code, and its accounts are taken as typed. */
  currencies: z.array(currency.extend({ price: decimal, unchecked: z.boolean() })),
  /** Chains of directions that would gain a customer money at the new prices. */
  chains: z.array(z.string()),
  /** What the file says and the office cannot take as it is. */
  notes: z.array(z.string()),
  /** For a monitoring file: the codes that mean nothing here, and its cities with the branches in each. */
  questions: z
    .object({
      currencies: z.array(z.string()),
      cities: z.array(z.object({ code: z.string(), branchIds: z.array(id) })),
    })
    .optional(),
  /** Stands for exactly these changes. */
  digest: z.string(),
});
export type SheetPreview = z.infer<typeof sheetPreview>;

export const rateSheetCalls = defineCalls({
  'office.rateSheet': {
    method: 'GET',
    path: '/office/rate-sheet/',
    summary: 'Every direction, as a spreadsheet',
    access: 'set-rates',
    kind: 'file',
    heavy: true,
    query: taskQuery.extend({ format: sheetFormat.default('xlsx') }),
    reply: fileReply,
  },
  'office.previewRateSheet': {
    method: 'POST',
    path: '/office/rate-sheet/preview/',
    summary:
      'What a file would change: a CSV or XLSX of directions or of buy and sell prices, or a monitoring XML',
    access: 'set-rates',
    kind: 'upload',
    maxBytes: MAX_SHEET_BYTES,
    heavy: true,
    query: taskQuery.extend(sheetAnswers.shape),
    reply: sheetPreview,
  },
  'office.applyRateSheet': {
    method: 'POST',
    path: '/office/rate-sheet/',
    summary: 'Apply a rate sheet, whole or not at all',
    access: 'set-rates',
    kind: 'upload',
    maxBytes: MAX_SHEET_BYTES,
    heavy: true,
    query: confirmQuery.extend({
      ...taskQuery.shape,
      ...sheetAnswers.shape,
      /** From the preview: the sheet is refused if it would now do something else. */
      digest: line(100).optional(),
    }),
    reply: sheetPreview,
  },
});
