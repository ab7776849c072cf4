import type { OfficeCurrency } from '#shared/catalogue/currency-calls';
import type { Handlers } from '../http/handler';
import type { View } from '../office/transact';
import { presentCurrency } from './currencies';
import { dealtRates } from './dealt-rates';
import {
  addCurrency,
  changeCurrency,
  currenciesInUse,
  moveCurrency,
  removeCurrency,
} from './edit-currencies';
import { addDepositAccount, changeDepositAccount } from './edit-money-accounts';
import { accountsOf, presentDeposit, unpayableCurrencies } from './money-accounts';
import { setNotes } from './notes';

async function readCurrencies(view: View): Promise<OfficeCurrency[]> {
  const { db, office } = view;
  const unpayable = await unpayableCurrencies(view);
  const inUse = await currenciesInUse(db);
  const dealt = await dealtRates(view);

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
  'office.addDepositAccount': ({ service, params, body, user }) =>
    service.transact((tx) => addDepositAccount(tx, params.code, body, user.id)),
  'office.changeDepositAccount': ({ service, params, body, user }) =>
    service.transact((tx) => changeDepositAccount(tx, params.id, body, user.id)),
} satisfies Handlers;
