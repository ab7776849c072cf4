import type { CallReply } from '#shared/api/table';
import { toDecimal } from '#shared/money/amount';
import type { View } from '../db/transact';
import { tillAccount } from '../ledger/accounts';
import type { CurrencyRow, Office } from '../office/office';
import { currencyOf } from '../rates/currencies';
import { invalid } from '../refusal';

export function cashCurrencies(office: Office): CurrencyRow[] {
  return [...office.currencies.values()].filter(({ kind }) => kind === 'cash');
}

/** The cash currency that a request names in `field`. */
export function cashCurrency(office: Office, field: string, code: string): CurrencyRow {
  if (office.currencies.get(code)?.kind === 'cash') return currencyOf(office, code);
  throw invalid(field, { ru: 'Через кассу проходят только наличные', en: 'A till handles cash only' });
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

export async function readTills(view: View): Promise<CallReply<'desk.tills'>> {
  const { db, office } = view;
  const tills = await listTills(view);
  const rows = await db.selectFrom('balances').selectAll().execute();
  const amounts = new Map(rows.map(({ account, currency, amount }) => [`${account} ${currency}`, amount]));
  return tills.map((till) => ({
    ...till,
    balances: cashCurrencies(office).map(({ code, scale }) => ({
      currency: code,
      amount: toDecimal(amounts.get(`${tillAccount(till)} ${code}`) ?? 0n, scale),
    })),
  }));
}
