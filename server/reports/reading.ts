import { currentOffice } from '../office/office';
import { viewOf, type Service } from '../office/service';
import type { View } from '../office/transact';
import type { TaskInput, TaskOutput } from '../tasks/task';
import type { Watcher } from '../tasks/tasks';
import { backlog, keep, prepareKeeping } from './books/kept';
import { readFigureEntries } from './entries';
import { readOverview } from './overview';
import { readPosition } from './position';
import { readProfit } from './profit';
import { readRevaluationDays } from './revaluation-days';
import { readBalanceSheet, readTurnoverSheet } from './sheets';

/** Up to these, a reading is over before a worker could have started. */
const FEW_DAYS = 31;
const FEW_TRANSACTIONS = 200;
const KEPT_AT_A_TIME = 100_000;

export const reportTasks = {
  overview: readOverview,
  profit: readProfit,
  position: readPosition,
  'balance sheet': readBalanceSheet,
  'turnover sheet': readTurnoverSheet,
  'figure entries': readFigureEntries,
  'revaluation days': readRevaluationDays,
  'prepare kept days': prepareKeeping,
};

/** Runs a task that reads so many kept `days`: on this thread if that is short, and else on a worker. */
export async function readBooks<N extends keyof typeof reportTasks>(
  service: Service,
  name: N,
  input: TaskInput<N>,
  { days = 1, watcher }: { days?: number; watcher?: Watcher } = {},
): Promise<TaskOutput<N>> {
  const view = await viewOf(service);
  if (days > FEW_DAYS || (await backlog(view.db)) > FEW_TRANSACTIONS)
    return service.tasks.run(name, input, watcher);
  const read: (view: View, input: never) => Promise<unknown> = reportTasks[name];
  const output = await service.database.snapshot(async (db) =>
    read({ ...view, db, office: await currentOffice(db, view.office) }, input as never),
  );
  return output as TaskOutput<N>;
}

/** Brings the kept days up to the ledger, or nearer to it if they are far behind. */
export async function keepDays(service: Service): Promise<void> {
  if ((await backlog(service.database.reader)) === 0) return;
  const keeping = await readBooks(service, 'prepare kept days', KEPT_AT_A_TIME);
  await service.transact((tx) => keep(tx.db, keeping));
}
