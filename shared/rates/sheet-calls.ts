import { z } from 'zod';
import { defineCalls } from '../api/call';
import { confirmQuery, line } from '../api/fields';
import { fileReply } from '../api/file';
import { sheetFormat } from '../sheets/format';
import { taskQuery } from '../tasks/calls';
import { officeDirection } from './direction-calls';
import { MAX_SHEET_BYTES } from './sheet-limits';

export const sheetPreview = z.object({
  added: z.int(),
  changed: z.int(),
  unchanged: z.int(),
  /** How many rows a guard objects to. With any, applying needs `confirm`. */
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
  /** Stands for exactly these changes. */
  digest: z.string(),
});
export type SheetPreview = z.infer<typeof sheetPreview>;

export const rateSheetCalls = defineCalls({
  'office.rateSheet': {
    method: 'GET',
    path: '/office/rate-sheet/',
    summary: 'Every direction, as a spreadsheet',
    access: 'manager',
    kind: 'file',
    heavy: true,
    query: taskQuery.extend({ format: sheetFormat.default('xlsx') }),
    reply: fileReply,
  },
  'office.previewRateSheet': {
    method: 'POST',
    path: '/office/rate-sheet/preview/',
    summary: 'What a CSV or XLSX rate sheet would change',
    access: 'manager',
    kind: 'upload',
    maxBytes: MAX_SHEET_BYTES,
    heavy: true,
    query: taskQuery,
    reply: sheetPreview,
  },
  'office.applyRateSheet': {
    method: 'POST',
    path: '/office/rate-sheet/',
    summary: 'Apply a rate sheet, whole or not at all',
    access: 'manager',
    kind: 'upload',
    maxBytes: MAX_SHEET_BYTES,
    heavy: true,
    query: confirmQuery.extend({
      ...taskQuery.shape,
      /** From the preview: the sheet is refused if it would now do something else. */
      digest: line(100).optional(),
    }),
    reply: sheetPreview,
  },
});
