import type { Ties } from '#shared/accounts/branch-ties';
import type { Page, PageQuery } from '#shared/api/fields';
import { dayIn } from '#shared/desk/days';
import type { CountLine, Shift, ZReport } from '#shared/desk/schemas';
import { withinReach } from '../accounts/within-reach';
import { chosenBranch, presentBranch } from '../catalogue/branches';
import { notifyOfTill } from '../catalogue/tills';
import type { Time } from '../clock';
import { readPage } from '../db/paging';
import { tillAccount, type AssetAccount } from '../ledger/accounts';
import type { Office } from '../office/office';
import type { Tx, View } from '../office/transact';
import { conflict, notFound } from '../refusal';
import { differing } from './counts';

interface ShiftRow {
  id: number;
  tillId: number;
  tillName: string;
  branchId: number;
  cashierId: number;
  cashierEmail: string;
  cashierName: string | null;
  openedAt: Time;
  closedAt: Time | null;
  openingCount: CountLine[];
  closingCounts: number;
  report: ZReport | null;
}

export interface TillShift extends ShiftRow {
  account: AssetAccount;
}

// oxlint-disable-next-line typescript/explicit-function-return-type -- the query builder's type is inferred
function shifts({ db }: View) {
  return db
    .selectFrom('shifts')
    .innerJoin('tills', 'tills.id', 'shifts.tillId')
    .innerJoin('users', 'users.id', 'shifts.cashierId')
    .selectAll('shifts')
    .select([
      'tills.name as tillName',
      'tills.branchId',
      'users.email as cashierEmail',
      'users.staffName as cashierName',
    ]);
}

function withAccount(row: ShiftRow): TillShift {
  return { ...row, account: tillAccount({ id: row.tillId, branchId: row.branchId }) };
}

export function shiftSubject({ id }: { id: number }): `shift:${number}` {
  return `shift:${id}`;
}

export async function findShift(view: View, id: number): Promise<TillShift> {
  const row = await shifts(view).where('shifts.id', '=', id).executeTakeFirst();
  if (!row) throw notFound({ ru: 'Такой смены нет', en: 'There is no such shift' });
  return withAccount(row);
}

export async function findOpenShift(
  view: View,
  by: 'cashierId' | 'tillId',
  id: number,
): Promise<TillShift | undefined> {
  const row = await shifts(view)
    .where(`shifts.${by}`, '=', id)
    .where('closedAt', 'is', null)
    .executeTakeFirst();
  return row && withAccount(row);
}

/** The shift in which this cashier moves cash. */
export async function shiftOf(view: View, cashierId: number): Promise<TillShift> {
  const shift = await findOpenShift(view, 'cashierId', cashierId);
  if (shift) return shift;
  throw conflict('no_open_shift', { ru: 'Для наличных откройте смену', en: 'Open a shift to handle cash' });
}

export function requireOpen(shift: TillShift): TillShift {
  if (shift.closedAt === null) return shift;
  throw conflict('wrong_status', { ru: 'Эта смена уже закрыта', en: 'This shift is already closed' });
}

export function presentShift(office: Office, row: ShiftRow): Shift {
  const branch = presentBranch(chosenBranch(office, row.branchId));
  return {
    id: row.id,
    till: { id: row.tillId, name: row.tillName },
    branch,
    cashier: { id: row.cashierId, email: row.cashierEmail, name: row.cashierName },
    day: dayIn(row.openedAt, branch.timeZone),
    openedAt: row.openedAt,
    closedAt: row.closedAt,
  };
}

export async function readShifts(
  view: View,
  query: PageQuery,
  reader: Ties,
): Promise<Page<Shift & { differences: CountLine[] }>> {
  const page = await readPage(
    shifts(view).where(withinReach(reader, 'tills.branchId')).orderBy('shifts.id', 'desc'),
    query,
  );
  const results = page.results.map((row) => ({
    ...presentShift(view.office, row),
    differences: differing(row.report?.lines ?? []),
  }));
  return { ...page, results };
}

/** No cash moves through a till without an open shift. */
export async function shiftAt(tx: Tx, tillId: number): Promise<number> {
  const till = await tx.db
    .selectFrom('tills')
    .leftJoin('shifts', (join) =>
      join.onRef('shifts.tillId', '=', 'tills.id').on('shifts.closedAt', 'is', null),
    )
    .select(['tills.name', 'shifts.id as shiftId'])
    .where('tills.id', '=', tillId)
    .executeTakeFirstOrThrow();
  if (till.shiftId === null) {
    throw conflict('no_open_shift', {
      ru: `В кассе «${till.name}» не открыта смена`,
      en: `No shift is open at the till "${till.name}"`,
    });
  }
  notifyOfTill(tx, tillId);
  return till.shiftId;
}
