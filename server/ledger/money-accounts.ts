import { coveringAccount } from '#shared/reserves/paying-account';
import { accountsOf, namedAccount, onlyAccountOf } from '../catalogue/money-accounts';
import type { MoneyAccountRow, Office } from '../office/office';
import type { View } from '../office/transact';
import { moneyAccount } from './accounts';

/** A currency's accounts, each with what it holds. */
export async function accountsWithBalances(
  { db, office }: View,
  currency: string,
): Promise<(MoneyAccountRow & { balance: bigint })[]> {
  const rows = await db
    .selectFrom('balances')
    .select(['account', 'amount'])
    .where('currency', '=', currency)
    .execute();
  const balances = new Map(rows.map(({ account, amount }) => [account, amount]));
  return accountsOf(office, currency).map((row) => ({
    ...row,
    balance: balances.get(moneyAccount(row.id)) ?? 0n,
  }));
}

/** The id of the account that money came to: the named one, or the currency's only one. Null leaves it unassigned. */
export function receivingAccountId(
  office: Office,
  currency: string,
  named?: number,
  field?: string,
): number | null {
  return namedAccount(office, currency, named, field) ?? onlyAccountOf(office, currency)?.id ?? null;
}

interface Outgoing {
  currency: string;
  amount: bigint;
  accountId?: number;
  /** For a refund: the account that the money came to. */
  cameTo?: number | null;
}

/** The same for money that left. Among several accounts, it is taken to have left one that covers it. */
export async function payingAccountId(
  view: View,
  { currency, amount, accountId, cameTo }: Outgoing,
  field?: string,
): Promise<number | null> {
  return (
    receivingAccountId(view.office, currency, accountId, field) ??
    coveringAccount(await accountsWithBalances(view, currency), amount, cameTo)?.id ??
    null
  );
}
