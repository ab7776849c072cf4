import type { PayoutDetails } from '#shared/claims/schemas';
import { checkRequisite } from '#shared/requisites/check';
import { memoIn } from '../catalogue/money-accounts';
import type { CurrencyRow, MoneyAccountRow } from '../office/office';
import type { View } from '../office/transact';
import { isWalletAddress } from '../payments/chains/fresh-addresses';
import { invalid, REQUIRED } from '../refusal';
import type { ClaimRow } from './tables';

/** An account that the office may send this currency to, in its canonical spelling. */
export async function payableAccount(
  view: View,
  currency: CurrencyRow,
  field: string,
  typed: string | undefined,
  memo = '',
): Promise<string> {
  if (!typed) throw invalid(field, REQUIRED);
  const checked = checkRequisite(currency.requisite ?? 'text', typed);
  if (!checked.ok) throw invalid(field, checked.message);
  // The office and its customer may use one exchange, whose address is then theirs under different memos.
  const isOwn = (own: MoneyAccountRow): boolean =>
    own.account === checked.account && (!own.memo || !memo || own.memo === memo);
  const isInWallet = currency.requisite === 'bitcoin' && (await isWalletAddress(view, checked.account));
  if (isInWallet || view.office.moneyAccounts.some(isOwn)) {
    throw invalid(field, {
      ru: 'Это реквизиты самого обменника. Укажите свои.',
      en: "This is the office's own deposit account. Enter yours.",
    });
  }
  return checked.account;
}

export async function payoutColumns(
  view: View,
  to: CurrencyRow,
  payout: PayoutDetails | null | undefined,
): Promise<Pick<ClaimRow, 'payoutAccount' | 'payoutHolder' | 'payoutMemo'>> {
  if (to.kind === 'cash') return { payoutAccount: null, payoutHolder: null, payoutMemo: null };
  const memo = memoIn(to, 'payout.memo', payout?.memo);
  return {
    payoutAccount: await payableAccount(view, to, 'payout.account', payout?.account, memo),
    payoutHolder: payout?.holder || null,
    payoutMemo: memo || null,
  };
}
