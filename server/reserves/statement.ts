import type { Page, PageQuery } from '#shared/api/fields';
import { idIn, type LedgerSubject } from '#shared/ledger/subjects';
import { toDecimal } from '#shared/money/amount';
import type { StatementLine } from '#shared/reserves/calls';
import { chosenBranch } from '../catalogue/branches';
import { currencyOf } from '../catalogue/currencies';
import { findTill } from '../catalogue/tills';
import { readPage } from '../db/paging';
import { tillAccount, vaultAccount, type AssetAccount } from '../ledger/accounts';
import type { CurrencyRow } from '../office/office';
import type { View } from '../office/transact';

type StatementQuery = PageQuery & { branchId?: number; tillId?: number };

async function accountOf(
  view: View,
  currency: CurrencyRow,
  { branchId, tillId }: StatementQuery,
): Promise<AssetAccount> {
  if (currency.kind !== 'cash') return 'reserve';
  return tillId
    ? tillAccount(await findTill(view, tillId))
    : vaultAccount(chosenBranch(view.office, branchId).id);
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

export async function readStatement(
  view: View,
  code: string,
  query: StatementQuery,
): Promise<Page<StatementLine>> {
  const currency = currencyOf(view.office, code);
  const account = await accountOf(view, currency, query);
  const balance = await view.db
    .selectFrom('balances')
    .select('entries')
    .where('account', '=', account)
    .where('currency', '=', code)
    .executeTakeFirst();
  const entries = view.db
    .selectFrom('entries')
    .innerJoin('transactions', 'transactions.id', 'entries.transactionId')
    .leftJoin('users', 'users.id', 'transactions.actorId')
    .select(['entries.id', 'at', 'kind', 'subject', 'note', 'amount', 'balanceAfter', 'users.email as actor'])
    .where('account', '=', account)
    .where('currency', '=', code)
    .orderBy('entries.id', 'desc');
  const { count, results } = await readPage(entries, query, balance?.entries ?? 0);
  const lines = results.map(async (entry) => ({
    ...entry,
    claim: await claimBehind(view, entry.subject),
    amount: toDecimal(entry.amount, currency.scale),
    balanceAfter: toDecimal(entry.balanceAfter, currency.scale),
  }));
  return { count, results: await Promise.all(lines) };
}
