import { dayIn } from '#shared/desk/days';
import type { DocumentKind, TillDocument } from '#shared/desk/schemas';
import type { LedgerKind } from '#shared/ledger/kinds';
import { skippedUpTo } from '../office/numbers';
import type { Tx } from '../office/transact';

type Papers = {
  [Kind in LedgerKind]: Kind extends DocumentKind ? TillDocument['series'] : 'shift_report' | 'not_at_till';
};

/** The series in which each kind of transaction is numbered at a till, or why it has no document of its own. */
const papers: Papers = {
  deal: 'receipt',
  receipt: 'receipt',
  payout: 'receipt',
  refund: 'receipt',
  reversal: 'receipt',
  top_up: 'order',
  collection: 'order',
  transfer: 'order',
  opening_gap: 'shift_report',
  closing_gap: 'shift_report',
  transit_gap: 'not_at_till',
  vault_gap: 'not_at_till',
  adjustment: 'not_at_till',
  restock: 'not_at_till',
  share_out: 'not_at_till',
  expense: 'not_at_till',
  payout_fee: 'not_at_till',
  reward: 'not_at_till',
  withdrawal: 'not_at_till',
};

/**
 * Gives a ledger transaction the next number at each till that it touched. The ledger calls this
 * for every transaction, so no cash moves without a paper, and a number is undone with its transaction.
 */
export async function numberDocuments(tx: Tx, transactionId: number, kind: LedgerKind): Promise<void> {
  const series = papers[kind];
  if (series === 'shift_report') return;
  if (series === 'not_at_till')
    throw new Error(`A till has no document for a transaction of the kind ${kind}`);
  const tills = await tx.db
    .selectFrom('entries')
    .innerJoin('shifts', 'shifts.id', 'entries.shiftId')
    .innerJoin('tills', 'tills.id', 'shifts.tillId')
    .innerJoin('branches', 'branches.id', 'tills.branchId')
    .select(['shifts.id as shiftId', 'shifts.tillId', 'branches.timeZone'])
    .where('transactionId', '=', transactionId)
    .distinct()
    .execute();
  for (const { shiftId, tillId, timeZone } of tills) {
    const last = await tx.db
      .selectFrom('tillDocuments')
      .select('number')
      .where('tillId', '=', tillId)
      .where('series', '=', series)
      .orderBy('number', 'desc')
      .limit(1)
      .executeTakeFirst();
    const number = Math.max(last?.number ?? 0, await skippedUpTo(tx.db, 'tillDocuments')) + 1;
    await tx.db
      .insertInto('tillDocuments')
      .values({
        tillId,
        shiftId,
        transactionId,
        series,
        number,
        day: dayIn(tx.now, timeZone),
        printed: false,
      })
      .execute();
  }
}
