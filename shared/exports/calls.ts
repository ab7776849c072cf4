import { z } from 'zod';
import { defineCalls } from '../api/call';
import { currencyCode, idParam, timeZone } from '../api/fields';
import { fileReply } from '../api/file';
import { queueQuery } from '../claims/queue-calls';
import { linesQuery } from '../payments/calls';
import { figureFilter, periodQuery } from '../reports/book-calls';
import { sheetFormat } from '../sheets/format';
import { taskQuery } from '../tasks/calls';

const journalFormat = z.enum([...sheetFormat.options, 'hledger']);
export type JournalFormat = z.infer<typeof journalFormat>;

const PAGING = { page: true, size: true } as const;
const asSheet = taskQuery.extend({ format: sheetFormat.default('csv') });
const ofPeriod = periodQuery.extend(asSheet.shape);
const ofAsset = { asset: currencyCode.optional() };

const file = { method: 'GET', access: 'read-books', kind: 'file', heavy: true, reply: fileReply } as const;

/** A report with no period is this month's, and a list with none is whole. */
export const exportCalls = defineCalls({
  'office.journal': {
    ...file,
    path: '/office/reports/journal/',
    summary: "Every ledger entry of a period. For hledger it has opening balances and each day's prices.",
    query: periodQuery.extend({ format: journalFormat.default('csv') }),
  },
  'office.exportProfit': {
    ...file,
    path: '/office/exports/profit/',
    summary: 'The profit report as a table, with every split of the margin',
    query: ofPeriod,
  },
  'office.exportPosition': {
    ...file,
    path: '/office/exports/position/',
    summary: 'The position as a table',
    query: asSheet,
  },
  'office.exportBalanceSheet': {
    ...file,
    path: '/office/exports/balance/',
    summary: 'The balance sheet as a table, with debts negative',
    query: asSheet.extend({ ...ofAsset, day: z.iso.date().optional() }),
  },
  'office.exportTurnoverSheet': {
    ...file,
    path: '/office/exports/turnover/',
    access: 'read-branch-books',
    summary: 'The turnover sheet as a table',
    query: ofPeriod.extend(ofAsset),
  },
  'office.exportRevaluation': {
    ...file,
    path: '/office/exports/revaluation/',
    summary: "Revaluation by asset, or one asset's by day, as a table",
    query: ofPeriod.extend(ofAsset),
  },
  'office.exportEntries': {
    ...file,
    path: '/office/exports/entries/',
    access: 'read-branch-books',
    summary: "The transactions behind a report's figure, such as the costs, as a table",
    query: ofPeriod.extend(figureFilter.shape),
  },
  'office.exportClaims': {
    ...file,
    path: '/office/exports/claims/',
    access: 'read-branch-books',
    summary: "Claims as a table, under the queue's filters or by the days on which they were placed",
    query: ofPeriod.extend(queueQuery.omit(PAGING).shape).extend({ timeZone: timeZone.optional() }),
  },
  'office.exportPayments': {
    ...file,
    path: '/office/exports/payments/',
    summary: "What was seen on the office's accounts, as a table",
    query: ofPeriod.extend(linesQuery.omit(PAGING).shape),
  },
  'office.exportStatement': {
    ...file,
    path: '/office/exports/statement/',
    summary: "The statement of a currency's reserve, or of one of its accounts, vaults or tills, as a table",
    query: asSheet.extend({
      currency: currencyCode,
      accountId: idParam.optional(),
      branchId: idParam.optional(),
      tillId: idParam.optional(),
    }),
  },
  'office.exportBookings': {
    ...file,
    path: '/office/exports/bookings/',
    summary: 'Restocks, transfers, expenses and payout fees as a table',
    query: asSheet,
  },
});
