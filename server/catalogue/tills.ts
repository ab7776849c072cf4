import type { CallReply } from '#shared/api/table';
import { staffOf } from '../live/notices';
import type { Office, TillRow } from '../office/office';
import type { Tx, View } from '../office/transact';
import { notFound } from '../refusal';

export async function findTill({ db }: View, id: number): Promise<TillRow> {
  const till = await db.selectFrom('tills').selectAll().where('id', '=', id).executeTakeFirst();
  if (!till) throw notFound({ ru: 'Такой кассы нет', en: 'There is no such till' });
  return till;
}

/** A till is out of work along with its branch, and comes back with it. */
export function isAtWork({ branches }: Office, { archived, branchId }: TillRow): boolean {
  return !archived && !branches.some((branch) => branch.id === branchId && branch.archived);
}

type ListedTill = Omit<CallReply<'desk.tills'>[number], 'balances'> & TillRow;

/** Every till, with the shift that is open at it. */
export async function listTills({ db }: View): Promise<ListedTill[]> {
  const tills = await db
    .selectFrom('tills')
    .leftJoin('shifts', (join) =>
      join.onRef('shifts.tillId', '=', 'tills.id').on('shifts.closedAt', 'is', null),
    )
    .leftJoin('users', 'users.id', 'shifts.cashierId')
    .select([
      'tills.id',
      'tills.name',
      'tills.branchId',
      'tills.archived',
      'shifts.id as shiftId',
      'cashierId',
      'email',
    ])
    .orderBy('tills.id')
    .execute();
  return tills.map(({ shiftId, cashierId, email, ...till }) => ({
    ...till,
    openShift: shiftId && cashierId && email ? { id: shiftId, cashier: { id: cashierId, email } } : null,
  }));
}

export function notifyOfTill(tx: Tx, tillId: number): void {
  const branchId = tx.office.tills.find(({ id }) => id === tillId)?.branchId ?? null;
  tx.notify({ topic: 'till', key: String(tillId), to: staffOf(branchId) });
}
