import type { CashCounts, CountLine, ShownBooks } from '#shared/desk/schemas';
import { audit } from '../audit/audit';
import { isAtWork, notifyOfTill } from '../catalogue/tills';
import { tillAccount, type AssetAccount } from '../ledger/accounts';
import { nextNumber } from '../office/numbers';
import type { Tx } from '../office/transact';
import { conflict, invalid } from '../refusal';
import { bookDifferences, compareCount, differing, requireAsShown } from './counts';
import { findOpenShift, shiftSubject } from './shifts';

/** The account of a till at which this cashier may open a shift. */
async function freeTill(tx: Tx, tillId: number, cashierId: number): Promise<AssetAccount> {
  const till = await tx.db.selectFrom('tills').selectAll().where('id', '=', tillId).executeTakeFirst();
  if (!till) throw invalid('tillId', { ru: 'Такой кассы нет', en: 'There is no such till' });
  if (!isAtWork(tx.office, till))
    throw invalid('tillId', { ru: 'Эта касса в архиве', en: 'This till is archived' });
  if (await findOpenShift(tx, 'cashierId', cashierId)) {
    throw conflict('shift_open', { ru: 'У вас уже открыта смена', en: 'You already have an open shift' });
  }
  const other = await findOpenShift(tx, 'tillId', tillId);
  if (other) {
    throw conflict('shift_open', {
      ru: `В этой кассе уже открыта смена: ${other.cashierEmail}`,
      en: `A shift is already open at this till: ${other.cashierEmail}`,
    });
  }
  return tillAccount(till);
}

/** Shows how a count differs from the books, so that a typing mistake can be mended before it is booked. The count is audited. */
export async function previewOpening(
  tx: Tx,
  tillId: number,
  counts: CashCounts,
  cashierId: number,
): Promise<CountLine[]> {
  const lines = await compareCount(tx, await freeTill(tx, tillId, cashierId), counts);
  await audit(tx, {
    actorId: cashierId,
    action: 'till.counted',
    subject: `till:${tillId}`,
    details: { counts },
  });
  return lines;
}

export async function openShift(
  tx: Tx,
  { tillId, counts, shown }: { tillId: number; counts: CashCounts; shown?: ShownBooks },
  cashierId: number,
): Promise<{ id: number; gaps: CountLine[] }> {
  const account = await freeTill(tx, tillId, cashierId);
  const lines = await compareCount(tx, account, counts);
  requireAsShown(lines, shown);
  const id = await nextNumber(tx, 'shifts');
  const shift = await tx.db
    .insertInto('shifts')
    .values({ id, tillId, cashierId, openedAt: tx.now, openingCount: JSON.stringify(lines) })
    .returning('id')
    .executeTakeFirstOrThrow();
  const subject = shiftSubject(shift);
  await bookDifferences(tx, { kind: 'opening_gap', subject, actorId: cashierId }, account, lines);
  await audit(tx, { actorId: cashierId, action: 'shift.opened', subject, details: { tillId, counts } });
  notifyOfTill(tx, tillId);
  return { id: shift.id, gaps: differing(lines) };
}
