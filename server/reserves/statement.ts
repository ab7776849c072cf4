import type { SelectQueryBuilder } from 'kysely';
import type { Page, PageQuery } from '#shared/api/fields';
import { idIn, type LedgerSubject } from '#shared/ledger/subjects';
import { toDecimal } from '#shared/money/amount';
import type { StatementLine } from '#shared/reserves/calls';
import { chosenBranch } from '../catalogue/branches';
import { currencyOf } from '../catalogue/currencies';
import { accountsOf, findMoneyAccount } from '../catalogue/money-accounts';
import { findTill } from '../catalogue/tills';
import { readPage } from '../db/paging';
import type { Tables } from '../db/tables';
import {
  moneyAccount,
  moneyAccountIdOf,
  tillAccount,
  UNASSIGNED,
  vaultAccount,
  type AssetAccount,
} from '../ledger/accounts';
import type { CurrencyRow } from '../office/office';
import type { View } from '../office/transact';

type StatementQuery = PageQuery & { branchId?: number; tillId?: number };

export async function accountsBehind(
  view: View,
  { code, kind }: CurrencyRow,
  { branchId, tillId }: Omit<StatementQuery, keyof PageQuery>,
): Promise<AssetAccount[]> {
  if (kind !== 'cash')
    return [UNASSIGNED, ...accountsOf(view.office, code).map(({ id }) => moneyAccount(id))];
  return [
    tillId ? tillAccount(await findTill(view, tillId)) : vaultAccount(chosenBranch(view.office, branchId).id),
  ];
}

/** The claim behind a subject: itself, or the one that a payment belongs to. */
async function claimBehind({ db }: View, subject: LedgerSubject): Promise<StatementLine['claim']> {
  const paymentId = idIn(subject, 'receipt');
  const number =
    paymentId === null
      ? idIn(subject, 'claim')
      : db.selectFrom('receipts').select('claimNumber').where('id', '=', paymentId);
  if (number === null) return null;
  const claim = await db
    .selectFrom('claims')
    .select(['uuid', 'number'])
    .where('number', '=', number)
    .executeTakeFirst();
  return claim ?? null;
}

/** What the accounts held between them once that entry was made. */
async function balanceAt(
  { db }: View,
  accounts: AssetAccount[],
  currency: string,
  entryId: number,
): Promise<bigint> {
  let total = 0n;
  for (const account of accounts) {
    const last = await db
      .selectFrom('entries')
      .select('balanceAfter')
      .where('account', '=', account)
      .where('currency', '=', currency)
      .where('id', '<=', entryId)
      .orderBy('id', 'desc')
      .limit(1)
      .executeTakeFirst();
    total += last?.balanceAfter ?? 0n;
  }
  return total;
}

/** Newest first. */
export function entryIds(
  { db }: View,
  accounts: AssetAccount[],
  { code }: CurrencyRow,
): SelectQueryBuilder<Tables, 'entries', { id: number }> {
  return db
    .selectFrom('entries')
    .select('id')
    .where('account', 'in', accounts)
    .where('currency', '=', code)
    .orderBy('id', 'desc');
}

/** `ids` are an unbroken run of `entryIds`. */
export async function readLines(
  view: View,
  accounts: AssetAccount[],
  { code, scale }: CurrencyRow,
  ids: number[],
): Promise<StatementLine[]> {
  const entries = await view.db
    .selectFrom('entries')
    .innerJoin('transactions', 'transactions.id', 'entries.transactionId')
    .leftJoin('users', 'users.id', 'transactions.actorId')
    .select(['entries.id', 'at', 'kind', 'subject', 'note', 'account', 'amount', 'users.email as actor'])
    .where('entries.id', 'in', ids)
    .orderBy('entries.id', 'desc')
    .execute();
  let balance = await balanceAt(view, accounts, code, Math.max(0, ...ids));
  const lines: StatementLine[] = [];
  for (const { account, amount, ...entry } of entries) {
    lines.push({
      ...entry,
      claim: await claimBehind(view, entry.subject),
      accountId: moneyAccountIdOf(account),
      amount: toDecimal(amount, scale),
      balanceAfter: toDecimal(balance, scale),
    });
    balance -= amount;
  }
  return lines;
}

/** The entries on these accounts as if they were one, newest first. */
async function readEntries(
  view: View,
  accounts: AssetAccount[],
  currency: CurrencyRow,
  query: PageQuery,
): Promise<Page<StatementLine>> {
  const { total } = await view.db
    .selectFrom('balances')
    .select(({ fn }) => fn.sum<bigint | null>('entries').as('total'))
    .where('account', 'in', accounts)
    .where('currency', '=', currency.code)
    .executeTakeFirstOrThrow();
  const { count, results } = await readPage(entryIds(view, accounts, currency), query, Number(total));
  if (!results[0]) return { count, results: [] };
  const ids = results.map(({ id }) => id);
  return { count, results: await readLines(view, accounts, currency, ids) };
}

export async function readStatement(
  view: View,
  code: string,
  query: StatementQuery,
): Promise<Page<StatementLine>> {
  const currency = currencyOf(view.office, code);
  return readEntries(view, await accountsBehind(view, currency, query), currency, query);
}

export async function readAccountStatement(
  view: View,
  id: number,
  query: PageQuery,
): Promise<Page<StatementLine>> {
  const { currency } = findMoneyAccount(view.office, id);
  return readEntries(view, [moneyAccount(id)], currencyOf(view.office, currency), query);
}
