import type { Shown } from '#shared/api/fields';
import type { AuditAction } from '#shared/audit/actions';
import {
  MAX_DEPOSIT_ACCOUNTS,
  type AccountChanges,
  type AccountTerms,
  type DepositInput,
} from '#shared/catalogue/currency-calls';
import type { Localized } from '#shared/i18n/language';
import { maskAccount } from '#shared/requisites/mask';
import { memoKindOf } from '#shared/requisites/networks';
import { checkOwnAccount } from '#shared/requisites/own-account';
import { audit } from '../audit/audit';
import { tellManagers } from '../bulletins/tell-managers';
import type { CurrencyRow, MoneyAccountRow } from '../office/office';
import { requireShown } from '../office/shown';
import type { Tx } from '../office/transact';
import { conflict, invalid } from '../refusal';
import { amountIn, currencyOf } from './currencies';
import { accountsOf, findMoneyAccount, memoIn, presentTerms } from './money-accounts';

/** Payout details are compared with the office's accounts sign by sign, so both are kept in the canonical spelling. */
function canonical({ requisite }: CurrencyRow, typed: string): string {
  if (!requisite)
    throw invalid('account', { ru: 'Наличные принимают в кассе', en: 'Cash is taken at a till' });
  const verdict = checkOwnAccount(requisite, typed);
  if (!verdict.ok) throw invalid('account', verdict.message);
  return verdict.account;
}

function changeable({ id: _id, account: _account, memo: _memo, ...terms }: AccountTerms): AccountChanges {
  return terms;
}

function audited(terms: AccountTerms): Omit<AccountChanges, 'frozen'> & { accountFrozen?: boolean } {
  const { frozen, ...others } = changeable(terms);
  return { ...others, accountFrozen: frozen };
}

async function recordChange(
  tx: Tx,
  row: MoneyAccountRow,
  action: AuditAction,
  actorId: number,
  before?: AccountTerms,
): Promise<AccountTerms> {
  const terms = presentTerms(tx.office, row);
  await audit(tx, {
    actorId,
    action,
    subject: `currency:${row.currency}`,
    details: { account: maskAccount(row.account), ...audited(terms) },
    before: before && audited(before),
  });
  tx.notify({ topic: 'catalogue', to: ['everyone'] });
  return terms;
}

/** Whoever can name where customers pay can take their money. */
function tellOfAccount(tx: Tx, row: MoneyAccountRow, title: Localized, actorId: number): Promise<void> {
  const { name, nameEn } = currencyOf(tx.office, row.currency);
  const details = [maskAccount(row.account), row.holder].filter(Boolean).join(', ');
  const text = { ru: `${name}: ${details}.`, en: `${nameEn}: ${details}.` };
  return tellManagers(tx, actorId, { title, text, path: `/office/money-accounts/${row.id}` });
}

export async function addDepositAccount(
  tx: Tx,
  code: string,
  input: DepositInput,
  actorId: number,
): Promise<AccountTerms> {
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
  const { holder, enabled = true, pays = true } = input;
  const row = await tx.db
    .insertInto('depositAccounts')
    .values({ currency: code, account, holder, memo, enabled, pays })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (others.length === 0) await tx.hooks.fillFirstAccount(tx, row, actorId);
  await tellOfAccount(tx, row, { ru: 'Новые реквизиты обменника', en: 'A new deposit account' }, actorId);
  return recordChange(tx, row, 'deposit_account.added', actorId);
}

export async function changeDepositAccount(
  tx: Tx,
  id: number,
  { shown, ...changes }: AccountChanges & { shown?: Shown },
  actorId: number,
): Promise<AccountTerms> {
  const stored = findMoneyAccount(tx.office, id);
  const before = presentTerms(tx.office, stored);
  requireShown(shown, before, Object.keys(changes));
  const terms = { ...changeable(before), ...changes };
  const limitOn = (field: 'dailySum' | 'monthlySum'): bigint | null =>
    terms[field] ? amountIn(currencyOf(tx.office, stored.currency), field, terms[field]) : null;
  const row = await tx.db
    .updateTable('depositAccounts')
    .set({ ...terms, dailySum: limitOn('dailySum'), monthlySum: limitOn('monthlySum') })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (row.frozen !== stored.frozen) tx.notify({ topic: 'reserves', to: ['everyone'] });
  if (row.enabled && !stored.enabled)
    await tellOfAccount(
      tx,
      row,
      { ru: 'Счёт стал принимать оплату', en: 'An account now takes payments' },
      actorId,
    );
  else if (row.holder !== stored.holder)
    await tellOfAccount(
      tx,
      row,
      { ru: 'У счёта новый владелец', en: 'An account has a new holder' },
      actorId,
    );
  return recordChange(tx, row, 'deposit_account.changed', actorId, before);
}
