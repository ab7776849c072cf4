import { z } from 'zod';
import { defineCalls } from '../api/call';
import { idParam, line } from '../api/fields';
import { taskQuery } from '../tasks/calls';
import { columnRoles, hasDateAndSum } from './statement-columns';
import { MAX_STATEMENT_BYTES } from './statement-limits';

/** How to read one bank's CSV or XLSX. */
export const statementColumns = z.object({
  /** Columns are known by their titles, so their order may change. */
  titles: z.partialRecord(z.enum(columnRoles), line(200).min(1)),
  /** Which way a sum without a sign goes, where no column says. */
  unsigned: z.enum(['in', 'out']).default('in'),
  /** For dates such as 03/04/2026. Left out, the file itself must settle it. */
  dateOrder: z.enum(['day_first', 'month_first']).optional(),
  /** The bank's word for a payment that has gone through, if it is an unusual one. */
  finalStatus: line(100).optional(),
});
export type StatementColumns = z.infer<typeof statementColumns>;

const chosenColumns = statementColumns.refine(({ titles }) => hasDateAndSum(titles), { path: ['titles'] });

/** Broken JSON is left as text, for the schema to refuse. */
function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const columnChoice = z.object({
  titles: z.array(z.string()),
  /** The first few. */
  rows: z.array(z.array(z.string())),
  /** Those remembered for the account if the file has them, or else a guess from the titles. */
  columns: statementColumns,
});
export type ColumnChoice = z.infer<typeof columnChoice>;

const imported = z.object({
  added: z.number().int(),
  repeated: z.number().int(),
  /** What was left out, and sums that do not add up. */
  warnings: z.array(z.string()),
});
export type ImportedStatement = z.infer<typeof imported>;

const account = z.object({ id: idParam });

export const statementCalls = defineCalls({
  'office.importStatement': {
    method: 'POST',
    path: '/office/money-accounts/{id}/statement/',
    summary: "Put a bank's statement into the inbox: 1CClientBankExchange, CAMT.053, CSV or XLSX",
    access: 'keep-books',
    kind: 'upload',
    maxBytes: MAX_STATEMENT_BYTES,
    heavy: true,
    params: account,
    query: taskQuery.extend({
      /** `statementColumns` as JSON. They are remembered for the account. */
      columns: line(4000).transform(parsedJson).pipe(chosenColumns).optional(),
      /** The number in the file is this account's, such as the bank account behind a card. It is remembered. */
      sameAccount: z.enum(['true', 'false']).optional(),
    }),
    reply: imported,
  },
  'office.statementColumns': {
    method: 'POST',
    path: '/office/money-accounts/{id}/statement/columns/',
    summary: 'The titles and first rows of a CSV or XLSX statement, to choose its columns by',
    access: 'keep-books',
    kind: 'upload',
    maxBytes: MAX_STATEMENT_BYTES,
    heavy: true,
    params: account,
    query: taskQuery,
    reply: columnChoice,
  },
});
