import { lastTransactionId } from '../ledger/last-transaction';
import type { Tx } from '../office/transact';
import { bookNetworkFee } from './fees';
import { changeLine, UNTIED } from './lines';
import type { Recorded } from './recorded';
import { learnSender } from './screen-lines';
import type { LineRow } from './tables';

export type Tie = Pick<Recorded, 'transactionId' | 'subject' | 'explanation' | 'claimNumber'>;

/** Says that the line and a transaction in the books are the same money. A line that is being confirmed stays so. */
export async function tie(
  tx: Tx,
  line: LineRow,
  { transactionId, subject, explanation, claimNumber }: Tie,
  how: Pick<LineRow, 'booked' | 'explainedBy'>,
): Promise<LineRow> {
  // It takes the place of a line that was dropped, and that line's alarm is over.
  await tx.db
    .updateTable('paymentLines')
    .set(UNTIED)
    .where('transactionId', '=', transactionId)
    .where('direction', '=', line.direction)
    .where('state', '=', 'dropped')
    .execute();
  const state = line.state === 'confirming' ? line.state : 'explained';
  const columns = { transactionId, subject, explanation, claimNumber, doubt: null, state, ...how } as const;
  const tied = await changeLine(tx, line, columns);
  await learnSender(tx, tied);
  return bookNetworkFee(tx, tied);
}

/** Runs `book`, which makes one transaction in the ledger, and ties the line to that. */
export async function bookAndTie(
  tx: Tx,
  line: LineRow,
  { explainedBy, ...meaning }: Pick<Tie, 'explanation' | 'claimNumber'> & Pick<LineRow, 'explainedBy'>,
  book: () => Promise<unknown>,
): Promise<LineRow> {
  const last = await lastTransactionId(tx.db);
  await book();
  const first = await tx.db
    .selectFrom('transactions')
    .select(['id as transactionId', 'subject'])
    .where('id', '>', last)
    .orderBy('id')
    .limit(1)
    .executeTakeFirstOrThrow();
  return tie(tx, line, { ...first, ...meaning }, { booked: true, explainedBy });
}
