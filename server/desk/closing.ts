import { may } from '#shared/accounts/permissions';
import type { CashCounts, CountLine, ShownBooks, ZReport } from '#shared/desk/schemas';
import { audit } from '../audit/audit';
import { notifyOfTill } from '../catalogue/tills';
import type { User } from '../http/caller';
import type { Tx } from '../office/transact';
import { forbidden } from '../refusal';
import { bookDifferences, compareCount, requireAsShown } from './counts';
import { personOf } from './paper-names';
import { xReportOf } from './report';
import { findShift, requireOpen, shiftSubject, type TillShift } from './shifts';
import { inTransitAt } from './transit-list';

async function shiftToClose(tx: Tx, id: number, user: User): Promise<TillShift> {
  const shift = await findShift(tx, id);
  if (shift.cashierId === user.id || may(user, 'supervise')) return requireOpen(shift);
  throw forbidden({
    ru: 'Чужую смену может закрыть только управляющий',
    en: "Only a manager can close someone else's shift",
  });
}

/** Only the first count is blind, so each is audited and the Z report says how many followed. */
export async function previewClosing(
  tx: Tx,
  id: number,
  counts: CashCounts,
  user: User,
): Promise<CountLine[]> {
  const shift = await shiftToClose(tx, id, user);
  const lines = await compareCount(tx, shift.account, counts);
  await tx.db
    .updateTable('shifts')
    .set({ closingCounts: shift.closingCounts + 1 })
    .where('id', '=', id)
    .execute();
  await audit(tx, {
    actorId: user.id,
    action: 'shift.counted',
    subject: shiftSubject(shift),
    details: { counts },
  });
  return lines;
}

export async function closeShift(
  tx: Tx,
  id: number,
  { counts, shown, note = '' }: { counts: CashCounts; shown?: ShownBooks; note?: string },
  user: User,
): Promise<ZReport> {
  const shift = await shiftToClose(tx, id, user);
  const counted = await compareCount(tx, shift.account, counts);
  requireAsShown(counted, shown);
  const books = await xReportOf(tx, { ...shift, closedAt: tx.now });
  const report: ZReport = {
    ...books,
    type: 'Z',
    lines: books.lines.flatMap((line) =>
      counted.filter(({ currency }) => currency === line.currency).map((count) => ({ ...line, ...count })),
    ),
    closedBy: await personOf(tx.db, user.id),
    note,
    recounts: Math.max(0, shift.closingCounts - 1),
    inTransit: await inTransitAt(tx, shift.tillId),
  };

  const subject = shiftSubject(shift);
  await bookDifferences(tx, { kind: 'closing_gap', subject, actorId: user.id, note }, shift.account, counted);
  await tx.db
    .updateTable('shifts')
    .set({ closedAt: tx.now, report: JSON.stringify(report) })
    .where('id', '=', id)
    .execute();
  await tx.hooks.releaseClaimsOf(tx, shift.cashierId);
  await audit(tx, { actorId: user.id, action: 'shift.closed', subject, details: { counts, note } });
  notifyOfTill(tx, shift.tillId);
  return report;
}
