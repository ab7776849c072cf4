import { unpaidStatuses } from '#shared/claims/status';
import { startsOf } from '#shared/desk/days';
import type { Time } from '../clock';
import { officeZone, type MoneyAccountRow } from '../office/office';
import type { View } from '../office/transact';

export interface Intake {
  sum: bigint;
  count: number;
}

/** What counts against an account's limits. */
export type Usage = Record<'today' | 'thisMonth' | 'awaited', Intake>;

function intakeOf({ sum, count }: { sum: bigint | null; count: bigint }): Intake {
  return { sum: sum ?? 0n, count: Number(count) };
}

/** Reads an index alone. A refunded payment counts, as it does for the bank; a voided one never came. */
function takenSince({ db }: View, accountId: number, since: Time): Promise<Intake> {
  return db
    .selectFrom('receipts')
    .select(({ fn }) => [fn.sum<bigint | null>('amount').as('sum'), fn.countAll<bigint>().as('count')])
    .where('accountId', '=', accountId)
    .where('arrivedAt', '>=', since)
    .where('state', '!=', 'void')
    .executeTakeFirstOrThrow()
    .then(intakeOf);
}

function awaitedOn({ db }: View, accountId: number): Promise<Intake> {
  return db
    .selectFrom('claims')
    .select(({ fn }) => [fn.sum<bigint | null>('give').as('sum'), fn.countAll<bigint>().as('count')])
    .where('status', 'in', unpaidStatuses)
    .where('depositAccountId', '=', accountId)
    .executeTakeFirstOrThrow()
    .then(intakeOf);
}

export async function usageOf(view: View, { id }: MoneyAccountRow): Promise<Usage> {
  const { day, month } = startsOf(view.now, officeZone(view.office));
  return {
    today: await takenSince(view, id, day),
    thisMonth: await takenSince(view, id, month),
    awaited: await awaitedOn(view, id),
  };
}

/** The largest claim that the account's limits still let in; null if none bounds it. */
export function roomLeft(account: MoneyAccountRow, { today, thisMonth, awaited }: Usage): bigint | null {
  const periods = [
    { taken: today, maxSum: account.dailySum, maxCount: account.dailyCount },
    { taken: thisMonth, maxSum: account.monthlySum, maxCount: account.monthlyCount },
  ];
  let room: bigint | null = null;
  for (const { taken, maxSum, maxCount } of periods) {
    if (maxCount !== null && taken.count + awaited.count >= maxCount) return 0n;
    if (maxSum === null) continue;
    const left = maxSum - taken.sum - awaited.sum;
    if (left <= 0n) return 0n;
    if (room === null || left < room) room = left;
  }
  return room;
}

/** The same, and with no query for an account that has no limits. */
async function roomOn(view: View, account: MoneyAccountRow): Promise<bigint | null> {
  const { dailySum, dailyCount, monthlySum, monthlyCount } = account;
  if ([dailySum, dailyCount, monthlySum, monthlyCount].every((limit) => limit === null)) return null;
  return roomLeft(account, await usageOf(view, account));
}

export async function hasRoom(view: View, account: MoneyAccountRow, amount: bigint): Promise<boolean> {
  return amount <= ((await roomOn(view, account)) ?? amount);
}
