import type { Shown } from '#shared/api/fields';
import type { AuditAction } from '#shared/audit/actions';
import {
  MAX_DEPOSIT_ACCOUNTS,
  type DepositAccount,
  type DepositInput,
} from '#shared/catalogue/currency-calls';
import { checkRequisite } from '#shared/requisites/check';
import { maskAccount } from '#shared/requisites/mask';
import { checkMemo } from '#shared/requisites/memo';
import { memoKindOf } from '#shared/requisites/networks';
import { audit } from '../audit/audit';
import type { CurrencyRow, MoneyAccountRow, Office } from '../office/office';
import { requireShown } from '../office/shown';
import type { Tx, View } from '../office/transact';
import { conflict, invalid, notFound } from '../refusal';
import { currencyOf } from './currencies';

export function presentDeposit({ id, account, holder, memo, enabled }: MoneyAccountRow): DepositAccount {
  return { id, account, holder, memo, enabled };
}

/** Those that are switched off too: money can still come to them, and leave them. */
export function accountsOf({ moneyAccounts }: Office, code: string): MoneyAccountRow[] {
  return moneyAccounts.filter(({ currency }) => currency === code);
}

/** A request's `accountId`, provided that the currency has such an account. */
export function namedAccount(
  office: Office,
  code: string,
  accountId: number | undefined,
): number | undefined {
  if (accountId === undefined || accountsOf(office, code).some(({ id }) => id === accountId))
    return accountId;
  throw invalid('accountId', {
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
  const payable = new Set(
    office.moneyAccounts.filter(({ enabled }) => enabled).map(({ currency }) => currency),
  );
  return given
    .map(({ from }) => from)
    .filter((code) => office.currencies.get(code)?.requisite && !payable.has(code));
}

/** Payout details are compared with deposit accounts sign by sign, so both are kept in the canonical spelling. */
function canonical({ requisite }: CurrencyRow, typed: string): string {
  if (!requisite)
    throw invalid('account', { ru: 'Наличные принимают в кассе', en: 'Cash is taken at a till' });
  const verdict = checkRequisite(requisite, typed);
  if (!verdict.ok) throw invalid('account', verdict.message);
  return verdict.account;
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

async function recordChange(
  tx: Tx,
  row: MoneyAccountRow,
  action: AuditAction,
  actorId: number,
  before?: Pick<MoneyAccountRow, 'holder' | 'enabled'>,
): Promise<DepositAccount> {
  const details = { account: maskAccount(row.account), holder: row.holder, enabled: row.enabled };
  await audit(tx, { actorId, action, subject: `currency:${row.currency}`, details, before });
  tx.notify({ topic: 'catalogue', to: ['everyone'] });
  return presentDeposit(row);
}

export async function addDepositAccount(
  tx: Tx,
  code: string,
  input: DepositInput,
  actorId: number,
): Promise<DepositAccount> {
  const currency = currencyOf(tx.office, code);
  const account = canonical(currency, input.account);
  const memo = memoKindOf(currency.requisite) ? memoIn(currency, 'memo', input.memo) : '';
  const others = accountsOf(tx.office, code);
  if (others.some((other) => other.account === account)) {
    throw invalid('account', { ru: 'Эти реквизиты уже есть в списке', en: 'This account is already listed' });
  }
  if (others.length >= MAX_DEPOSIT_ACCOUNTS) {
    throw conflict('too_many', {
      ru: `У валюты не больше ${MAX_DEPOSIT_ACCOUNTS} реквизитов`,
      en: `A currency has at most ${MAX_DEPOSIT_ACCOUNTS} deposit accounts`,
    });
  }
  const row = await tx.db
    .insertInto('depositAccounts')
    .values({ currency: code, account, holder: input.holder, memo, enabled: true })
    .returningAll()
    .executeTakeFirstOrThrow();
  return recordChange(tx, row, 'deposit_account.added', actorId);
}

export async function changeDepositAccount(
  tx: Tx,
  id: number,
  { shown, ...changes }: { enabled?: boolean; holder?: string; shown?: Shown },
  actorId: number,
): Promise<DepositAccount> {
  const before = tx.office.moneyAccounts.find((account) => account.id === id);
  if (!before) throw notFound({ ru: 'Таких реквизитов нет', en: 'There is no such deposit account' });
  requireShown(shown, presentDeposit(before), Object.keys(changes));
  const { enabled = before.enabled, holder = before.holder } = changes;
  await tx.db.updateTable('depositAccounts').set({ enabled, holder }).where('id', '=', id).execute();
  return recordChange(tx, { ...before, enabled, holder }, 'deposit_account.changed', actorId, {
    holder: before.holder,
    enabled: before.enabled,
  });
}
