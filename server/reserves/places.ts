import { chosenBranch } from '../catalogue/branches';
import { amountText } from '../catalogue/currencies';
import { findMoneyAccount, namedAccount } from '../catalogue/money-accounts';
import { moneyAccount, poolOf, vaultAccount, type AssetAccount } from '../ledger/accounts';
import { payingAccountId, receivingAccountId } from '../ledger/money-accounts';
import { balanceOf, requireAvailable, requireCash } from '../ledger/pools';
import type { CurrencyRow } from '../office/office';
import type { View } from '../office/transact';
import { conflict } from '../refusal';

/** Where the manager puts money or takes it from: a branch's vault for cash, and a money account for the rest. */
export interface Place {
  branchId: number | null;
  accountId: number | null;
  account: AssetAccount;
}

/** What a request says of the place. */
interface Named {
  branchId?: number;
  accountId?: number;
}

/** `change` is negative for money that leaves. `field` is blamed for an account of another currency. */
export async function placeFor(
  view: View,
  { code, kind }: CurrencyRow,
  change: bigint,
  named: Named,
  field = 'accountId',
): Promise<Place> {
  if (kind === 'cash') {
    namedAccount(view.office, code, named.accountId, field);
    const branchId = chosenBranch(view.office, named.branchId).id;
    return { branchId, accountId: null, account: vaultAccount(branchId) };
  }
  const accountId =
    change < 0n
      ? await payingAccountId(view, { currency: code, amount: -change, accountId: named.accountId }, field)
      : receivingAccountId(view.office, code, named.accountId, field);
  return { branchId: null, accountId, account: moneyAccount(accountId) };
}

function isFrozen({ office }: View, { accountId }: Place): boolean {
  return accountId !== null && findMoneyAccount(office, accountId).frozen;
}

/** Money that claims hold may not leave its pool. A frozen account's backs no claim, so it can always be written off. */
export async function requireUnheld(
  view: View,
  currency: CurrencyRow,
  amount: bigint,
  place: Place,
): Promise<void> {
  if (!isFrozen(view, place)) await requireAvailable(view, poolOf(currency, place.branchId), amount);
}

/** A vault must hold what leaves it, and so must an account that is frozen or that the request names. */
export async function requireFunds(
  view: View,
  currency: CurrencyRow,
  amount: bigint,
  place: Place,
  named: Named,
): Promise<void> {
  if (place.branchId !== null) return requireCash(view, place.account, currency.code, amount);
  if (named.accountId === undefined && !isFrozen(view, place)) return;
  const balance = await balanceOf(view, place.account, currency.code);
  if (amount <= balance) return;
  const there = amountText(balance, currency);
  throw conflict('insufficient_reserve', {
    ru: `На этом счёте только ${there}`,
    en: `This account has only ${there}`,
  });
}
