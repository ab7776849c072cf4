import { attempt, runDaily, type Routine } from '../office/routine';
import type { Service } from '../office/service';
import { conflict, Refusal } from '../refusal';
import type { Watcher } from '../tasks/tasks';
import { isAboutKeptDays } from './books/check';
import { forgetKeptDays } from './books/kept';

export const LEDGER_CHECK: Routine = { name: 'ledger check' };

async function requireBalance(service: Service, watcher?: Watcher): Promise<void> {
  const problems = await service.tasks.run('check books', 'kept days', watcher);
  if (problems.length === 0) return;
  if (problems.some(isAboutKeptDays)) await service.transact(forgetKeptDays);
  const detail = {
    ru: `Расхождений в учёте: ${problems.length}. Первое: ${problems[0]}.`,
    en: `Mismatches in the books: ${problems.length}. The first: ${problems[0]}.`,
  };
  throw conflict('unbalanced', detail, { problems });
}

export function checkLedgerDaily(service: Service): Promise<void> {
  return runDaily(service, LEDGER_CHECK, () => requireBalance(service));
}

/** What is wrong with the books. The health page shows this outcome as it does the daily one. */
export async function checkLedgerNow(service: Service, watcher: Watcher): Promise<string[]> {
  try {
    await attempt(service, LEDGER_CHECK, () => requireBalance(service, watcher));
    return [];
  } catch (error) {
    if (error instanceof Refusal && error.code === 'unbalanced')
      return error.particulars.extra?.problems as string[];
    throw error;
  }
}
