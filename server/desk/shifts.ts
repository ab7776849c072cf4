import type { CashCounts } from '#shared/desk/calls';
import type { Tx, View } from '../db/transact';
import { tillAccount, type AssetAccount } from '../ledger/accounts';
import { balanceOf } from '../ledger/pools';
import { move, post, type Leg } from '../ledger/post';
import { audit } from '../office/audit';
import { amountIn } from '../rates/currencies';
import { conflict, invalid } from '../refusal';

export interface OpenShift {
  id: number;
  branchId: number;
  account: AssetAccount;
}

/** The shift in which this cashier moves cash. */
export async function shiftOf({ db }: View, cashierId: number): Promise<OpenShift> {
  const shift = await db
    .selectFrom('shifts')
    .innerJoin('tills', 'tills.id', 'shifts.tillId')
    .select(['shifts.id', 'shifts.tillId', 'tills.branchId'])
    .where('cashierId', '=', cashierId)
    .where('closedAt', 'is', null)
    .executeTakeFirst();
  if (!shift)
    throw conflict('no_open_shift', { ru: 'Для наличных откройте смену', en: 'Open a shift to handle cash' });
  const { id, branchId, tillId } = shift;
  return { id, branchId, account: tillAccount({ id: tillId, branchId }) };
}

/** The legs that bring the books to what was counted. A currency that was not counted stays as it is. */
async function gapsIn(tx: Tx, account: AssetAccount, counts: CashCounts): Promise<Leg[]> {
  const legs: Leg[] = [];
  for (const [index, count] of counts.entries()) {
    const currency = tx.office.currencies.get(count.currency);
    if (
      currency?.kind !== 'cash' ||
      counts.findIndex((other) => other.currency === count.currency) !== index
    ) {
      throw invalid(`counts.${index}.currency`, {
        ru: 'Назовите каждую наличную валюту один раз',
        en: 'Name each cash currency once',
      });
    }
    const gap =
      amountIn(currency, `counts.${index}.amount`, count.amount) -
      (await balanceOf(tx, account, currency.code));
    if (gap !== 0n) legs.push(...move(gap, currency.code, 'differences', account));
  }
  return legs;
}

export async function openShift(
  tx: Tx,
  tillId: number,
  counts: CashCounts,
  cashierId: number,
): Promise<number> {
  const till = await tx.db.selectFrom('tills').selectAll().where('id', '=', tillId).executeTakeFirst();
  if (!till) throw invalid('tillId', { ru: 'Такой кассы нет', en: 'There is no such till' });
  const open = await tx.db.selectFrom('shifts').selectAll().where('closedAt', 'is', null).execute();
  if (open.some((shift) => shift.cashierId === cashierId)) {
    throw conflict('shift_open', { ru: 'У вас уже открыта смена', en: 'You already have an open shift' });
  }
  if (open.some((shift) => shift.tillId === tillId)) {
    throw conflict('shift_open', {
      ru: 'В этой кассе уже открыта смена',
      en: 'A shift is already open at this till',
    });
  }

  const gaps = await gapsIn(tx, tillAccount(till), counts);
  const { id } = await tx.db
    .insertInto('shifts')
    .values({ tillId, cashierId, openedAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  const subject = `shift:${id}`;
  if (gaps.length > 0) await post(tx, { kind: 'opening_gap', subject, actorId: cashierId }, gaps);
  await audit(tx, { actorId: cashierId, action: 'shift.opened', subject, details: { tillId, counts } });
  tx.notify({ topic: 'till', key: String(tillId), to: ['staff'] });
  return id;
}
