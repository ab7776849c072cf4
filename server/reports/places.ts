import type { Place } from '#shared/reports/book-calls';
import { placeKinds } from '#shared/reports/names';
import { maskAccount } from '#shared/requisites/mask';
import { branchOf, moneyAccountIdOf, tillOf, type Account } from '../ledger/accounts';
import type { Office } from '../office/office';
import type { Pocket } from './books/totals';

const kindOf = (account: Account): string => account.split(':')[0] ?? account;

function nameOf({ moneyAccounts, branches, tills }: Office, account: Account): string {
  const money = moneyAccounts.find(({ id }) => id === moneyAccountIdOf(account));
  const branch = branches.find(({ id }) => id === branchOf(account));
  const till = tills.find(({ id }) => id === tillOf(account));
  const names = money ? [maskAccount(money.account), money.holder] : [branch?.name, till?.name];
  return names.filter(Boolean).join(', ');
}

export function placeOf(office: Office, [account, currency]: Pocket): Place {
  return { account, kind: kindOf(account), name: nameOf(office, account), currency };
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** By nothing that can be renamed or rearranged, so that a closed month's sheet stays as it was. */
export function inSheetOrder(pockets: Pocket[]): Pocket[] {
  const rank = ([account]: Pocket): number => placeKinds.findIndex((kind) => kind === kindOf(account));
  return pockets.toSorted((one, other) => rank(one) - rank(other) || byName(one.join(), other.join()));
}
