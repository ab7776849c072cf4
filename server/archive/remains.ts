import { openStatuses } from '#shared/claims/status';
import { underWayStates } from '#shared/desk/transit-calls';
import type { Localized } from '#shared/i18n/language';
import { working } from '../catalogue/archived';
import { amountText, currencyOf } from '../catalogue/currencies';
import { listTills } from '../catalogue/tills';
import { branchOf, isAsset, tillAccount, type Account } from '../ledger/accounts';
import type { BranchRow, CurrencyRow, TillRow } from '../office/office';
import type { View } from '../office/transact';

// What still has to be finished before something can be archived. Each function names it for the manager.

const MAX_NAMED = 10;

function naming(ru: string, en: string, names: readonly (string | number)[]): Localized[] {
  const list = [...names.slice(0, MAX_NAMED), ...(names.length > MAX_NAMED ? ['…'] : [])].join(', ');
  return list ? [{ ru: `${ru} ${list}`, en: `${en} ${list}` }] : [];
}

interface Balance {
  account: Account;
  currency: string;
  amount: bigint;
}

async function money({ db, office }: View, isThere: (balance: Balance) => boolean): Promise<Localized[]> {
  const balances = await db.selectFrom('balances').selectAll().where('amount', '!=', 0n).execute();
  const left = balances.filter((balance) => isAsset(balance.account) && isThere(balance));
  const places = [...new Set(left.map(({ account }) => account))].sort().map((place) => {
    const sums = left
      .filter(({ account }) => account === place)
      .map(({ currency, amount }) => amountText(amount, currencyOf(office, currency)))
      .join(' + ');
    const branch = office.branches.find(({ id }) => id === branchOf(place));
    const till = office.tills.find((one) => tillAccount(one) === place);
    return branch ? `${sums} (${till ? `${branch.name}, ${till.name}` : branch.name})` : sums;
  });
  return naming('деньги:', 'money:', places);
}

async function claims({ db }: View, where: { branchId: number } | { code: string }): Promise<Localized[]> {
  const rows = await db
    .selectFrom('claims')
    .select('number')
    .where('status', 'in', openStatuses)
    .where((eb) =>
      'code' in where
        ? eb('from', '=', where.code).or('to', '=', where.code)
        : eb('branchId', '=', where.branchId),
    )
    .orderBy('number')
    .limit(MAX_NAMED + 1)
    .execute();
  return naming(
    'открытые заявки №',
    'open claims',
    rows.map(({ number }) => number),
  );
}

async function shifts(view: View, tillIds: readonly number[]): Promise<Localized[]> {
  const open = (await listTills(view)).flatMap(({ id, name, openShift }) =>
    openShift && tillIds.includes(id) ? `${name} (${openShift.cashier.email})` : [],
  );
  return naming('открытые смены:', 'open shifts:', open);
}

async function transits({ db }: View, tillIds: readonly number[], branchId?: number): Promise<Localized[]> {
  const underWay = await db.selectFrom('transits').selectAll().where('state', 'in', underWayStates).execute();
  const own = underWay.filter(
    ({ fromTillId, toTillId, fromBranchId, toBranchId }) =>
      tillIds.some((id) => id === fromTillId || id === toTillId) ||
      branchId === fromBranchId ||
      branchId === toBranchId,
  );
  return naming(
    'передачи в пути №',
    'transfers under way',
    own.map(({ id }) => id),
  );
}

/** The report of an open shift has a line for each currency that has passed through it. */
async function shiftsDealingIn(view: View, code: string): Promise<Localized[]> {
  const rows = await view.db
    .selectFrom('shifts')
    .innerJoin('entries', 'entries.shiftId', 'shifts.id')
    .select('tillId')
    .distinct()
    .where('closedAt', 'is', null)
    .where('currency', '=', code)
    .execute();
  return shifts(
    view,
    rows.map(({ tillId }) => tillId),
  );
}

async function withdrawals({ db }: View, code: string): Promise<Localized[]> {
  const rows = await db
    .selectFrom('withdrawals')
    .select('id')
    .where('currency', '=', code)
    .where('status', '=', 'wdwait')
    .execute();
  return naming(
    'выплаты партнёрам №',
    'referral withdrawals',
    rows.map(({ id }) => id),
  );
}

export async function remainsOfCurrency(view: View, { code }: CurrencyRow): Promise<Localized[]> {
  return [
    ...(await money(view, ({ currency }) => currency === code)),
    ...(await claims(view, { code })),
    ...(await shiftsDealingIn(view, code)),
    ...(await withdrawals(view, code)),
  ];
}

export async function remainsOfBranch(view: View, { id }: BranchRow): Promise<Localized[]> {
  const tillIds = view.office.tills.filter(({ branchId }) => branchId === id).map((till) => till.id);
  return [
    ...(await money(view, ({ account }) => branchOf(account) === id)),
    ...(await claims(view, { branchId: id })),
    ...(await shifts(view, tillIds)),
    ...(await transits(view, tillIds, id)),
  ];
}

export async function remainsOfTill(view: View, till: TillRow): Promise<Localized[]> {
  const { id, branchId } = till;
  // Customers with claims at the branch are served at its last till.
  const isLast = !working(view.office.tills).some((other) => other.branchId === branchId && other.id !== id);
  return [
    ...(await money(view, ({ account }) => account === tillAccount(till))),
    ...(isLast ? await claims(view, { branchId }) : []),
    ...(await shifts(view, [id])),
    ...(await transits(view, [id])),
  ];
}
