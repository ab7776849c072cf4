import type { OfficeCurrency } from '#shared/catalogue/currency-calls';
import type { Decimal } from '#shared/money/amount';
import { ratioOf } from '#shared/rates/market';
import type { Handlers } from '../http/handler';
import type { View } from '../office/transact';
import { currencyOf, presentCurrency } from './currencies';
import {
  accountsOf,
  addDepositAccount,
  changeDepositAccount,
  presentDeposit,
  unpayableCurrencies,
} from './deposit-accounts';
import {
  addCurrency,
  changeCurrency,
  currenciesInUse,
  moveCurrency,
  removeCurrency,
} from './edit-currencies';
import { setNotes } from './notes';

async function readCurrencies(view: View): Promise<OfficeCurrency[]> {
  const { db, office } = view;
  const unpayable = await unpayableCurrencies(view);
  const inUse = await currenciesInUse(db);
  const directions = await db
    .selectFrom('directions')
    .select(['from', 'to', 'baseIn', 'baseOut'])
    .where('enabled', '=', true)
    .where('followsMarket', '=', false)
    .where('onPriceList', '=', false)
    .orderBy('updatedAt')
    .execute();

  // The newest rate of each asset against the base currency wins.
  const base = office.settings.baseCurrency;
  const dealt = new Map<string | undefined, Decimal>();
  for (const { from, to, baseIn, baseOut } of directions) {
    const [gives, gets] = [from, to].map((code) => office.currencies.get(code)?.asset);
    if (gives === gets) continue;
    if (gets === base) dealt.set(gives, ratioOf(baseOut, baseIn));
    if (gives === base) dealt.set(gets, ratioOf(baseIn, baseOut));
  }

  return [...office.currencies.values()].map((row) => {
    const accounts = accountsOf(office, row.code);
    return {
      ...presentCurrency(row),
      bookRate: row.bookRate,
      dealtRate: dealt.get(row.asset) ?? null,
      inUse: inUse.has(row.code),
      cannotBePaidIn: unpayable.includes(row.code),
      archived: row.archived,
      depositAccounts: accounts.map(presentDeposit),
    };
  });
}

export const currencyHandlers = {
  'office.currencies': ({ view }) => readCurrencies(view),
  'office.addCurrency': ({ service, body, user }) =>
    service.transact((tx) => addCurrency(tx, body.code, body, user.id)).then(presentCurrency),
  'office.changeCurrency': ({ service, params, body, user }) =>
    service.transact((tx) => changeCurrency(tx, params.code, body, user.id)).then(presentCurrency),
  'office.removeCurrency': ({ service, params, user }) =>
    service.transact((tx) => removeCurrency(tx, params.code, user.id)).then(() => ({})),
  'office.moveCurrency': ({ service, params, body }) =>
    service.transact((tx) => moveCurrency(tx, params.code, body.position)).then(() => ({})),
  'office.setNotes': ({ service, params, body, user }) =>
    service.transact((tx) => setNotes(tx, params.code, body, user.id)).then(() => ({})),
  'desk.accounts': async ({ view: { office }, params }) =>
    accountsOf(office, currencyOf(office, params.code).code).map(presentDeposit),
  'office.addDepositAccount': ({ service, params, body, user }) =>
    service.transact((tx) => addDepositAccount(tx, params.code, body, user.id)),
  'office.changeDepositAccount': ({ service, params, body, user }) =>
    service.transact((tx) => changeDepositAccount(tx, params.id, body, user.id)),
} satisfies Handlers;
