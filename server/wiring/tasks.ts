import { encryptBackup } from '../backups/encrypt-backup';
import { writeBackup } from '../backups/write-backup';
import { prepareBlockList, previewBlockList } from '../blocks/files/plan';
import { exportClaims } from '../claims/export';
import { previewCustomers, readCustomers } from '../customers/import/read';
import { readRegister } from '../desk/register';
import { exportRegister } from '../desk/register-export';
import { exportTasks } from '../exports/tasks';
import { readStatement, readStatementColumns } from '../payments/statements/read';
import { exportCustomer } from '../privacy/export';
import { findAnswers } from '../privacy/kept-answers';
import { findGainingChain } from '../rates/guards/chains';
import { prepareMoveToMarket, previewMoveToMarket } from '../rates/market/move-directions';
import { prepareRateSheet, previewRateSheet } from '../rates/sheet/apply';
import { exportRateSheet } from '../rates/sheet/export';
import { booksProblems } from '../reports/check-books';
import { reportTasks } from '../reports/reading';
import type { Task } from '../tasks/task';

/** The work that is done off the serving thread. */
export const tasks = {
  'write backup': writeBackup,
  'encrypt backup': encryptBackup,
  'check books': booksProblems,
  'export claims': exportClaims,
  'export register': exportRegister,
  'search register': readRegister,
  'export rate sheet': exportRateSheet,
  'find gaining chain': findGainingChain,
  'preview move to market': previewMoveToMarket,
  'prepare move to market': prepareMoveToMarket,
  'preview rate sheet': previewRateSheet,
  'prepare rate sheet': prepareRateSheet,
  'preview block list': previewBlockList,
  'prepare block list': prepareBlockList,
  'read statement': readStatement,
  'read statement columns': readStatementColumns,
  'preview customers': previewCustomers,
  'read customers': readCustomers,
  'export customer': exportCustomer,
  'find kept answers': findAnswers,
  ...reportTasks,
  ...exportTasks,
} satisfies Record<string, Task>;

type Table = typeof tasks;

declare module '../tasks/task' {
  interface TaskTable extends Table {}
}
