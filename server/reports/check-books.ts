import { checkClaims } from '../claims/check';
import type { Database, Db } from '../db/database';
import { checkTransits } from '../desk/check';
import { checkLedger } from '../ledger/check';
import { checkReferrals } from '../loyalty/check';
import type { Progress } from '../tasks/progress';
import { checkKeptDays } from './books/check';

/**
 * What is wrong with the ledger, against itself and against each feature that keeps money in it. The reports' kept
 * days are left out unless asked for: they take long, and a backup is sound without them.
 */
export async function booksProblems(
  { db, progress }: { db: Db; progress?: Progress },
  also: 'kept days' | undefined,
): Promise<string[]> {
  return [
    ...(await checkLedger(db, progress)),
    ...(await checkClaims(db)),
    ...(await checkTransits(db)),
    ...(await checkReferrals(db)),
    ...(also ? await checkKeptDays(db, progress) : []),
  ];
}

/** The check on this very thread, for a command that serves nobody. A service runs the task `check books`. */
export function checkBooks(database: Database, also?: 'kept days'): Promise<string[]> {
  return database.snapshot((db) => booksProblems({ db }, also));
}
