import { z } from 'zod';
import { defineCalls } from '../api/call';
import { currencyCode, decimal, empty, id, idParam, pageOf, pageQuery, signedDecimal } from '../api/fields';
import { accountTerms, depositAccount, MAX_DEPOSIT_ACCOUNTS } from '../catalogue/currency-calls';
import { statementLine } from './calls';

const intake = z.object({ sum: decimal, count: z.int() });

/** A bank account, card or wallet of the office. */
export const moneyAccount = accountTerms.extend({
  currency: z.string(),
  balance: decimal,
  /** The payments that it has taken. */
  today: intake,
  thisMonth: intake,
  /** What unpaid claims have been told to pay to it. This counts against every limit too. */
  awaited: intake,
  /** The largest claim that its limits still let in; null if none bounds it. */
  room: decimal.nullable(),
});
export type MoneyAccount = z.infer<typeof moneyAccount>;

const deskAccount = depositAccount.extend({ balance: decimal });
export type DeskAccount = z.infer<typeof deskAccount>;

export const shareOut = z.object({
  /** A negative share goes from its account to the unassigned money. */
  shares: z
    .array(z.object({ accountId: id, amount: signedDecimal }))
    .min(1)
    .max(MAX_DEPOSIT_ACCOUNTS),
});
export type ShareOut = z.infer<typeof shareOut>;

export const moneyAccountCalls = defineCalls({
  'office.moneyAccounts': {
    method: 'GET',
    path: '/office/money-accounts/',
    summary: "The office's bank accounts, cards and wallets, with their balances and limits",
    access: 'read-books',
    reply: z.array(moneyAccount),
  },
  'office.moneyAccountEntries': {
    method: 'GET',
    path: '/office/money-accounts/{id}/entries/',
    summary: "The ledger's entries on one bank account, card or wallet",
    access: 'read-books',
    params: z.object({ id: idParam }),
    query: pageQuery,
    reply: pageOf(statementLine),
  },
  'office.shareOut': {
    method: 'POST',
    path: '/office/reserves/{currency}/shares/',
    summary: "Move a reserve's unassigned money into the accounts where it really lies",
    access: 'keep-books',
    idempotency: 'required',
    status: 201,
    params: z.object({ currency: currencyCode }),
    body: shareOut,
    reply: empty,
  },
  'desk.accounts': {
    method: 'GET',
    path: '/desk/currencies/{code}/accounts/',
    summary: "The office's accounts in a currency, for saying where money came or left",
    access: 'read-operations',
    params: z.object({ code: currencyCode }),
    reply: z.array(deskAccount),
  },
});
