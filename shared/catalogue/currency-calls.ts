import { z } from 'zod';
import { defineCalls } from '../api/call';
import {
  currencyCode,
  decimal,
  empty,
  id,
  idParam,
  line,
  positiveDecimal,
  saying,
  shown,
} from '../api/fields';
import { MAX_SCALE } from '../money/amount';
import { currency, currencyKind, requisiteKind } from '../rates/schemas';
import { isOnChain, networkNames } from '../requisites/networks';

export const MAX_CURRENCIES = 500;
export const MAX_DEPOSIT_ACCOUNTS = 100;

export const depositAccount = z.object({
  id,
  account: z.string(),
  holder: z.string(),
  memo: z.string(),
  /** New claims are given it to pay to. */
  enabled: z.boolean(),
  /** Payouts are sent from it. */
  pays: z.boolean(),
  /** It is chosen for nothing, whatever it is for. */
  frozen: z.boolean(),
});
export type DepositAccount = z.infer<typeof depositAccount>;

/** With the limits on the payments that it takes; null for none. */
export const accountTerms = depositAccount.extend({
  /** A sum that another claim awaits on it is lowered until it is unique. */
  uniqueSums: z.boolean(),
  dailySum: decimal.nullable(),
  dailyCount: z.int().nullable(),
  monthlySum: decimal.nullable(),
  monthlyCount: z.int().nullable(),
});
export type AccountTerms = z.infer<typeof accountTerms>;

const paymentCount = z.int().min(1).max(1_000_000);

/** What is left out stays as it is. */
const accountChanges = z
  .object({
    holder: line(100),
    enabled: z.boolean(),
    pays: z.boolean(),
    frozen: z.boolean(),
    uniqueSums: z.boolean(),
    dailySum: positiveDecimal.nullable(),
    dailyCount: paymentCount.nullable(),
    monthlySum: positiveDecimal.nullable(),
    monthlyCount: paymentCount.nullable(),
  })
  .partial();
export type AccountChanges = z.infer<typeof accountChanges>;

const officeCurrency = currency.extend({
  /** What one unit is worth in the base currency. All rails of an asset share it. */
  bookRate: decimal,
  /** The same by the base rate of a direction to or from the base currency, if one is on and has a rate of its own. */
  dealtRate: decimal.nullable(),
  /** Money or a direction is counted in it, so its asset, kind and scale can no longer change. */
  inUse: z.boolean(),
  /** Customers are offered to give it, and there is no account for them to pay to. */
  cannotBePaidIn: z.boolean(),
  archived: z.boolean(),
  depositAccounts: z.array(depositAccount),
});
export type OfficeCurrency = z.infer<typeof officeCurrency>;

export const currencyInput = z.object({
  name: line(60).min(1),
  nameEn: line(60),
  asset: currencyCode,
  kind: currencyKind,
  scale: z.int().min(0).max(MAX_SCALE),
  /** For cash only: the smallest note or coin dealt in. */
  step: positiveDecimal.optional(),
  /** For all but cash. */
  requisite: requisiteKind.nullish(),
  /** For a wallet; it takes the place of `requisite`. Left out, a currency stays on its network. */
  network: z
    .string()
    .refine(
      (name): boolean => isOnChain(name),
      saying(`Сеть — одна из: ${networkNames.join(', ')}`, `A network is one of: ${networkNames.join(', ')}`),
    )
    .nullish(),
  /** Types the market price of its asset. Left out, that stays as it is. */
  bookRate: positiveDecimal.optional(),
});
export type CurrencyInput = z.infer<typeof currencyInput>;

const depositInput = z.object({
  account: line(200).min(1),
  holder: line(100).default(''),
  /** The memo or tag that an exchange wants with every transfer to this address. */
  memo: line(100).optional(),
  /** Unless told otherwise, it is both for taking and for paying. */
  enabled: z.boolean().optional(),
  pays: z.boolean().optional(),
});
export type DepositInput = z.infer<typeof depositInput>;

/** Together, no more than a count takes. */
const ownNotes = z.object({
  usual: z.array(positiveDecimal).min(1).max(25),
  rare: z.array(positiveDecimal).max(15),
});

const params = z.object({ code: currencyCode });

export const currencyCalls = defineCalls({
  'office.currencies': {
    method: 'GET',
    path: '/office/currencies/',
    summary: 'The currencies with their market prices and deposit accounts',
    access: 'manage-office',
    reply: z.array(officeCurrency),
  },
  'office.addCurrency': {
    method: 'POST',
    path: '/office/currencies/',
    summary: 'Add a currency',
    access: 'manage-office',
    status: 201,
    body: currencyInput.extend(params.shape),
    reply: currency,
  },
  'office.changeCurrency': {
    method: 'PUT',
    path: '/office/currencies/{code}/',
    summary: 'Change a currency',
    access: 'manage-office',
    params,
    body: currencyInput.extend({ shown }),
    reply: currency,
  },
  'office.removeCurrency': {
    method: 'DELETE',
    path: '/office/currencies/{code}/',
    summary: 'Remove a currency that is not in use',
    access: 'manage-office',
    params,
    reply: empty,
  },
  'office.moveCurrency': {
    method: 'PUT',
    path: '/office/currencies/{code}/position/',
    summary: 'Move a currency in the list that customers see; the first position is 0',
    access: 'manage-office',
    params,
    body: z.object({ position: z.int().min(0).max(MAX_CURRENCIES) }),
    reply: empty,
  },
  'office.setNotes': {
    method: 'PUT',
    path: '/office/currencies/{code}/notes/',
    summary: "Set a cash currency's notes and coins; null goes back to the built-in list",
    access: 'manage-office',
    params,
    body: z.object({ notes: ownNotes.nullable(), shown }),
    reply: empty,
  },
  'office.addDepositAccount': {
    method: 'POST',
    path: '/office/currencies/{code}/deposit-accounts/',
    summary: 'Add a bank account, card or wallet',
    access: 'manage-office',
    status: 201,
    params,
    body: depositInput,
    reply: depositAccount,
  },
  'office.changeDepositAccount': {
    method: 'PATCH',
    path: '/office/deposit-accounts/{id}/',
    summary: "Change what an account is for, its limits or its holder's name, or freeze it",
    access: 'manage-office',
    params: z.object({ id: idParam }),
    body: accountChanges.extend({ shown }).strict(),
    reply: accountTerms,
  },
  'office.changeBaseCurrency': {
    method: 'PUT',
    path: '/office/base-currency/',
    summary: "Count in another of the office's assets; only before any money has moved",
    access: 'manage-office',
    body: z.object({ asset: currencyCode }),
    reply: empty,
  },
});
