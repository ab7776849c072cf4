import type { Selectable } from 'kysely';
import type { CallReply } from '#shared/api/table';
import type { Tables } from '../db/tables';
import type { View } from '../office/transact';
import { notFound } from '../refusal';

export type TillRow = Selectable<Tables['tills']>;

export async function findTill({ db }: View, id: number): Promise<TillRow> {
  const till = await db.selectFrom('tills').selectAll().where('id', '=', id).executeTakeFirst();
  if (!till) throw notFound({ ru: 'Такой кассы нет', en: 'There is no such till' });
  return till;
}

type ListedTill = Omit<CallReply<'desk.tills'>[number], 'balances'>;

/** Every till, with the shift that is open at it. */
export async function listTills({ db }: View): Promise<ListedTill[]> {
  const tills = await db
    .selectFrom('tills')
    .leftJoin('shifts', (join) =>
      join.onRef('shifts.tillId', '=', 'tills.id').on('shifts.closedAt', 'is', null),
    )
    .leftJoin('users', 'users.id', 'shifts.cashierId')
    .select(['tills.id', 'tills.name', 'tills.branchId', 'shifts.id as shiftId', 'cashierId', 'email'])
    .orderBy('tills.id')
    .execute();
  return tills.map(({ shiftId, cashierId, email, ...till }) => ({
    ...till,
    openShift: shiftId && cashierId && email ? { id: shiftId, cashier: { id: cashierId, email } } : null,
  }));
}
