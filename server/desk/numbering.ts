import { dayIn } from '#shared/desk/days';
import { documentKind, movementKind } from '#shared/desk/schemas';
import type { Tx } from '../office/transact';

/**
 * Gives a ledger transaction the next number at each till that it touched. The ledger calls this
 * for every transaction, so no cash moves without a paper, and a number is undone with its transaction.
 */
export async function numberDocuments(tx: Tx, transactionId: number, kind: string): Promise<void> {
  // A difference found by counting has the shift's report for its paper.
  if (!documentKind.safeParse(kind).success) return;
  const series = movementKind.safeParse(kind).success ? 'order' : 'receipt';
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
    const number = (last?.number ?? 0) + 1;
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
