import { checkClaims } from '../claims/check';
import type { Database, Db } from '../db/database';
import { checkLedger } from '../ledger/check';
import { checkReferrals } from '../loyalty/check';

/** The ledger against itself, and against each feature that keeps money in it. */
const checks: ((db: Db) => Promise<string[]>)[] = [checkLedger, checkClaims, checkReferrals];

/** What is wrong with the books, worked out afresh from one state of them. */
export function checkBooks(database: Database): Promise<string[]> {
  return database.snapshot(async (db) => {
    const problems: string[] = [];
    for (const check of checks) problems.push(...(await check(db)));
    return problems;
  });
}
