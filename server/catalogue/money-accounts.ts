import type { AccountTerms, DepositAccount } from '#shared/catalogue/currency-calls';
import { toDecimal } from '#shared/money/amount';
import { checkMemo } from '#shared/requisites/memo';
import { memoKindOf } from '#shared/requisites/networks';
import type { CurrencyRow, MoneyAccountRow, Office } from '../office/office';
import type { View } from '../office/transact';
import { invalid, notFound } from '../refusal';
import { currencyOf } from './currencies';

export function presentDeposit({
  id,
  account,
  holder,
  memo,
  enabled,
  pays,
  frozen,
}: MoneyAccountRow): DepositAccount {
  return { id, account, holder, memo, enabled, pays, frozen };
}

export function presentTerms(office: Office, row: MoneyAccountRow): AccountTerms {
  const { scale } = currencyOf(office, row.currency);
  const { dailySum, dailyCount, monthlySum, monthlyCount } = row;
  return {
    ...presentDeposit(row),
    uniqueSums: row.uniqueSums,
    dailySum: dailySum === null ? null : toDecimal(dailySum, scale),
    dailyCount,
    monthlySum: monthlySum === null ? null : toDecimal(monthlySum, scale),
    monthlyCount,
  };
}

export function takesClaims({ enabled, frozen }: MoneyAccountRow): boolean {
  return enabled && !frozen;
}

export function findMoneyAccount({ moneyAccounts }: Office, id: number): MoneyAccountRow {
  const found = moneyAccounts.find((account) => account.id === id);
  if (!found) throw notFound({ ru: 'Такого счёта нет', en: 'There is no such account' });
  return found;
}

/** Those that are switched off too: money can still come to them, and leave them. */
export function accountsOf({ moneyAccounts }: Office, code: string): MoneyAccountRow[] {
  return moneyAccounts.filter(({ currency }) => currency === code);
}

export function onlyAccountOf(office: Office, code: string): MoneyAccountRow | undefined {
  const [first, second] = accountsOf(office, code);
  return second ? undefined : first;
}

/** A request's `accountId`, provided that the currency has such an account. */
export function namedAccount(
  office: Office,
  code: string,
  accountId: number | undefined,
  field = 'accountId',
): number | undefined {
  if (accountId === undefined || accountsOf(office, code).some(({ id }) => id === accountId))
    return accountId;
  throw invalid(field, {
    ru: 'У обменника нет такого счёта в этой валюте',
    en: 'The office has no such account in this currency',
  });
}

/** The codes of the currencies whose directions are on, and yet not offered, for want of an account to pay to. */
export async function unpayableCurrencies({ db, office }: View): Promise<string[]> {
  const given = await db
    .selectFrom('directions')
    .select('from')
    .distinct()
    .where('enabled', '=', true)
    .execute();
  const payable = new Set(office.moneyAccounts.filter(takesClaims).map(({ currency }) => currency));
  return given
    .map(({ from }) => from)
    .filter((code) => office.currencies.get(code)?.requisite && !payable.has(code));
}

/** A memo from a request, in its one spelling. `field` is the one to blame. */
export function memoIn({ requisite }: CurrencyRow, field: string, typed: string | undefined): string {
  const verdict = checkMemo(requisite, typed ?? '');
  if (!verdict.ok) throw invalid(field, verdict.message);
  return verdict.account;
}

/** On a network that has memos: the one that the account needs, or else the claim's number, by which staff know its payment. */
export function depositMemo(
  office: Office,
  code: string,
  account: string,
  claimNumber: number,
): string | undefined {
  if (!memoKindOf(currencyOf(office, code).requisite)) return undefined;
  return accountsOf(office, code).find((one) => one.account === account)?.memo || String(claimNumber);
}
