import type { CallReply } from '#shared/api/table';
import { toDecimal } from '#shared/money/amount';
import { working } from '../catalogue/archived';
import { isAtWork, listTills } from '../catalogue/tills';
import { tillAccount } from '../ledger/accounts';
import type { CurrencyRow, Office } from '../office/office';
import type { View } from '../office/transact';
import { invalid } from '../refusal';

export function cashCurrencies(office: Office): CurrencyRow[] {
  return working(office.currencies.values()).filter(({ kind }) => kind === 'cash');
}

/** The cash currency that a request names in `field`. */
export function cashCurrency(office: Office, field: string, code: string): CurrencyRow {
  const currency = office.currencies.get(code);
  if (currency?.archived)
    throw invalid(field, { ru: `${currency.asset} в архиве`, en: `${currency.asset} is archived` });
  if (currency?.kind === 'cash') return currency;
  throw invalid(field, { ru: 'Через кассу проходят только наличные', en: 'A till handles cash only' });
}

export async function readTills(view: View, withArchived = false): Promise<CallReply<'desk.tills'>> {
  const { db, office } = view;
  const tills = (await listTills(view)).filter((till) => withArchived || isAtWork(office, till));
  const rows = await db.selectFrom('balances').selectAll().execute();
  const amounts = new Map(rows.map(({ account, currency, amount }) => [`${account} ${currency}`, amount]));
  return tills.map(({ archived: _archived, ...till }) => ({
    ...till,
    balances: cashCurrencies(office).map(({ code, scale }) => ({
      currency: code,
      amount: toDecimal(amounts.get(`${tillAccount(till)} ${code}`) ?? 0n, scale),
    })),
  }));
}
