import { idIn, type LedgerSubject } from '#shared/ledger/subjects';
import { moneyAccountIdOf, type Account } from '../../ledger/accounts';
import type { Tx } from '../../office/transact';
import type { LineRow } from '../tables';

/** A network's fee is shown by the line that it was paid for. */
async function isFeeOfLine({ db }: Tx, subject: LedgerSubject): Promise<boolean> {
  const lines = db.selectFrom('paymentLines').select('id');
  return !!(await lines.where('feeBookingId', '=', idIn(subject, 'booking') ?? 0).executeTakeFirst());
}

/** An account's first entry, if it is an adjustment, is what the account held already. */
async function isOpening(
  { db }: Tx,
  entry: { id: number; account: Account; currency: string },
): Promise<boolean> {
  const before = await db
    .selectFrom('entries')
    .select('id')
    .where('account', '=', entry.account)
    .where('currency', '=', entry.currency)
    .where('id', '<', entry.id)
    .limit(1)
    .executeTakeFirst();
  return !before;
}

/** Works out afresh which entries of a transaction, and of its reversal or original, still await a line. */
export async function trackUnseen(tx: Tx, transactionId: number): Promise<void> {
  const { db } = tx;
  const { reverses, reversalId } = await db
    .selectFrom('transactions as made')
    .leftJoin('transactions as reversal', 'reversal.reverses', 'made.id')
    .select(['made.reverses', 'reversal.id as reversalId'])
    .where('made.id', '=', transactionId)
    .executeTakeFirstOrThrow();
  const ids = [transactionId, reverses, reversalId].filter((id) => id !== null);
  const lines = await db
    .selectFrom('paymentLines')
    .select(['transactionId', 'direction'])
    .where('transactionId', 'in', ids)
    .where('state', '!=', 'dropped')
    .execute();
  const entries = await db
    .selectFrom('entries')
    .innerJoin('transactions as made', 'made.id', 'entries.transactionId')
    .select(['entries.id', 'transactionId', 'account', 'currency', 'amount', 'at', 'kind', 'subject'])
    .where('transactionId', 'in', ids)
    .execute();
  // A record and its reversal, neither of them shown, say together that nothing moved.
  const cancelled = ids.length > 1 && lines.length === 0;

  for (const entry of entries) {
    const { account, amount, at, kind, subject } = entry;
    const accountId = moneyAccountIdOf(account);
    if (accountId === null || kind === 'share_out') continue;
    const key = { transactionId: entry.transactionId, accountId };
    const direction = amount > 0n ? 'in' : 'out';
    const needsNoLine =
      cancelled ||
      lines.some((line) => line.transactionId === key.transactionId && line.direction === direction) ||
      (kind === 'payout_fee' && (await isFeeOfLine(tx, subject))) ||
      (kind === 'adjustment' && (await isOpening(tx, entry)));
    await (
      needsNoLine
        ? db.deleteFrom('unseenEntries').where((eb) => eb.and(key))
        : db
            .insertInto('unseenEntries')
            .values({ ...key, at, amount })
            .onConflict((known) => known.doNothing())
    ).execute();
  }
}

/** For a line that has changed: it may have been tied, let go, dropped or given its fee. */
export async function trackLine(tx: Tx, before: LineRow, after: LineRow): Promise<void> {
  const shownBy = ({ state, transactionId }: LineRow): number | null =>
    state === 'dropped' ? null : transactionId;
  if (shownBy(before) !== shownBy(after))
    for (const id of [shownBy(before), shownBy(after)]) if (id !== null) await trackUnseen(tx, id);
  if (after.feeBookingId === null || after.feeBookingId === before.feeBookingId) return;
  const fee = await tx.db
    .selectFrom('transactions')
    .select('id')
    .where('subject', '=', `booking:${after.feeBookingId}`)
    .executeTakeFirstOrThrow();
  await trackUnseen(tx, fee.id);
}
