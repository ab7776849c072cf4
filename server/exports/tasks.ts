import type { Task } from '../tasks/task';
import { exportQueue } from './claims';
import { exportEntries } from './entries';
import { exportBalanceSheet, exportPosition, exportTurnoverSheet } from './holdings';
import { exportJournal } from './journal';
import { exportPayments } from './payments';
import { exportProfit, exportRevaluation } from './profit';
import { exportBookings, exportStatement } from './reserves';
import type { ExportName } from './wanted';

/** Each is named after its call. */
export const exportTasks = {
  'office.journal': exportJournal,
  'office.exportProfit': exportProfit,
  'office.exportPosition': exportPosition,
  'office.exportBalanceSheet': exportBalanceSheet,
  'office.exportTurnoverSheet': exportTurnoverSheet,
  'office.exportRevaluation': exportRevaluation,
  'office.exportEntries': exportEntries,
  'office.exportClaims': exportQueue,
  'office.exportPayments': exportPayments,
  'office.exportStatement': exportStatement,
  'office.exportBookings': exportBookings,
} satisfies Record<ExportName, Task>;
