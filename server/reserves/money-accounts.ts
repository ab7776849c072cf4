import { toDecimal } from '#shared/money/amount';
import type { DeskAccount, MoneyAccount } from '#shared/reserves/account-calls';
import { currencyOf } from '../catalogue/currencies';
import { presentDeposit, presentTerms } from '../catalogue/money-accounts';
import { accountsWithBalances } from '../ledger/money-accounts';
import { moneyAccountBalance } from '../ledger/pools';
import type { MoneyAccountRow } from '../office/office';
import type { View } from '../office/transact';
import { roomLeft, usageOf, type Intake } from './room';

async function readMoneyAccount(view: View, row: MoneyAccountRow): Promise<MoneyAccount> {
  const { scale } = currencyOf(view.office, row.currency);
  const present = ({ sum, count }: Intake): MoneyAccount['today'] => ({ sum: toDecimal(sum, scale), count });
  const usage = await usageOf(view, row);
  const room = roomLeft(row, usage);
  return {
    ...presentTerms(view.office, row),
    currency: row.currency,
    balance: toDecimal(await moneyAccountBalance(view, row), scale),
    today: present(usage.today),
    thisMonth: present(usage.thisMonth),
    awaited: present(usage.awaited),
    room: room === null ? null : toDecimal(room, scale),
  };
}

export async function readMoneyAccounts(view: View): Promise<MoneyAccount[]> {
  const accounts: MoneyAccount[] = [];
  for (const row of view.office.moneyAccounts) accounts.push(await readMoneyAccount(view, row));
  return accounts;
}

export async function readDeskAccounts(view: View, code: string): Promise<DeskAccount[]> {
  const { scale } = currencyOf(view.office, code);
  const accounts = await accountsWithBalances(view, code);
  return accounts.map((row) => ({ ...presentDeposit(row), balance: toDecimal(row.balance, scale) }));
}
