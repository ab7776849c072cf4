import { sql } from 'kysely';
import { findMoneyAccount } from '../catalogue/money-accounts';
import { onBehalfOf } from '../claims/actor';
import { lapseIfOverdue } from '../claims/overdue';
import type { ClaimRow } from '../claims/tables';
import { later } from '../clock';
import type { Tx } from '../office/transact';
import { Refusal } from '../refusal';
import { reviseWait } from './awaiting';
import { changeLine } from './lines';
import { compareAccounts } from './parties';
import { readerFor, type Reading } from './reading';
import { bookPaymentFor, bookSendingFor } from './settle';
import type { LineRow } from './tables';
import { tie } from './tie';
import { evidenceOn, verdictOn, type Verdict } from './verdict';

/** Whether `work` went through. A refusal undoes it alone, so that one line cannot stop the rest. */
async function attempt({ db }: Tx, work: () => Promise<unknown>): Promise<boolean> {
  await sql`savepoint line`.execute(db);
  const done = await work().then(
    () => true,
    (error: unknown) => (error instanceof Refusal ? false : Promise.reject(error)),
  );
  if (!done) await sql`rollback to savepoint line`.execute(db);
  await sql`release savepoint line`.execute(db);
  return done;
}

/** Money that left before the claim was taken is its payout only if more than the sum says so. */
async function leftBeforeTake({ db }: Tx, line: Reading, claim: ClaimRow): Promise<boolean> {
  const account = claim.status === 'received' ? claim.payoutAccount : claim.refundAccount;
  if (compareAccounts(line.address, account) === 'same') return false;
  if (line.doubt === 'not_taken' || line.doubt === 'older') return true;
  const take = await db
    .selectFrom('claimEvents')
    .select('id')
    .where('claimNumber', '=', claim.number)
    .where('event', '=', 'taken')
    .where('at', '<=', later(line.movedBy, 60))
    .executeTakeFirst();
  return !take;
}

async function bookFor(tx: Tx, line: Reading, claim: ClaimRow): Promise<LineRow> {
  if (line.direction === 'in') return bookPaymentFor(tx, line, await lapseIfOverdue(tx, claim), { id: null });
  if (claim.takenBy === null) throw new Error(`Nobody has taken claim ${claim.number}`);
  return bookSendingFor(tx, line, claim, onBehalfOf(claim.takenBy, 'settle-claims'), null);
}

async function leave(tx: Tx, line: Reading, columns: Pick<LineRow, 'doubt' | 'claimNumber'>): Promise<void> {
  if (columns.doubt === line.doubt && columns.claimNumber === line.claimNumber) return;
  await changeLine(tx, line, columns);
  for (const number of new Set([line.claimNumber, columns.claimNumber])) await reviseWait(tx, number);
}

async function carryOut(tx: Tx, line: Reading, verdict: Verdict | null): Promise<unknown> {
  if (!verdict) return leave(tx, line, { doubt: null, claimNumber: null });
  if (verdict.kind === 'tie') return tie(tx, line, verdict.recorded, { booked: false, explainedBy: null });
  if (verdict.kind === 'ask')
    return leave(tx, line, { doubt: verdict.doubt, claimNumber: verdict.claimNumber });
  const { claim, sure } = verdict;
  const claimNumber = claim.number;
  if (line.direction === 'out' && !sure && (await leftBeforeTake(tx, line, claim)))
    return leave(tx, line, { doubt: 'older', claimNumber });
  if (line.state === 'confirming') return leave(tx, line, { doubt: null, claimNumber });
  return (
    (await attempt(tx, () => bookFor(tx, line, claim))) || leave(tx, line, { doubt: 'refused', claimNumber })
  );
}

function isSure(verdict: Verdict | null): boolean {
  return verdict !== null && verdict.kind !== 'ask' && verdict.sure;
}

/**
 * Explains what can be explained of at most one batch of an account's lines. The books are read once for all of them,
 * and again only for a line that fits something. With `tieTo`, a transaction's id, all that may happen is a tie to that.
 */
export async function match(
  tx: Tx,
  accountId: number,
  rows: readonly LineRow[],
  tieTo?: number,
): Promise<void> {
  if (rows.length === 0) return;
  const account = findMoneyAccount(tx.office, accountId);
  const lines = rows.map(readerFor(tx.office, account));
  const evidence = await evidenceOn(tx, account, lines);
  const fitting = lines
    .map((line) => ({ line, first: verdictOn(line, evidence) }))
    .filter(({ line, first }) => first !== null || line.doubt !== null || line.claimNumber !== null)
    // A line that names its claim goes before one that has only the same sum.
    .sort((a, b) => Number(isSure(b.first)) - Number(isSure(a.first)));
  let booksChanged = false;
  for (const { line, first } of fitting) {
    const stale: boolean = booksChanged && first !== null;
    const verdict: Verdict | null = stale ? verdictOn(line, await evidenceOn(tx, account, [line])) : first;
    // A line whose explanation was undone is left to a person, who may also record it by hand.
    const allowed = tieTo
      ? verdict?.kind === 'tie' && verdict.recorded.transactionId === tieTo
      : line.doubt !== 'undone';
    if (!allowed) continue;
    await carryOut(tx, line, verdict);
    booksChanged ||= verdict !== null && verdict.kind !== 'ask';
  }
}
