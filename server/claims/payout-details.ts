import type { PayoutDetails } from '#shared/claims/schemas';
import { checkRequisite } from '#shared/requisites/check';
import { memoIn } from '../catalogue/money-accounts';
import type { CurrencyRow, MoneyAccountRow, Office } from '../office/office';
import { invalid, REQUIRED } from '../refusal';
import type { ClaimRow } from './tables';

/** An account that the office may send this currency to, in its canonical spelling. */
export function payableAccount(
  office: Office,
  currency: CurrencyRow,
  field: string,
  typed: string | undefined,
  memo = '',
): string {
  if (!typed) throw invalid(field, REQUIRED);
  const checked = checkRequisite(currency.requisite ?? 'text', typed);
  if (!checked.ok) throw invalid(field, checked.message);
  // The office and its customer may use one exchange, whose address is then theirs under different memos.
  const isOwn = (own: MoneyAccountRow): boolean =>
    own.account === checked.account && (!own.memo || !memo || own.memo === memo);
  if (office.moneyAccounts.some(isOwn)) {
    throw invalid(field, {
      ru: 'Это реквизиты самого обменника. Укажите свои.',
      en: "This is the office's own deposit account. Enter yours.",
    });
  }
  return checked.account;
}

export function payoutColumns(
  office: Office,
  to: CurrencyRow,
  payout: PayoutDetails | null | undefined,
): Pick<ClaimRow, 'payoutAccount' | 'payoutHolder' | 'payoutMemo'> {
  if (to.kind === 'cash') return { payoutAccount: null, payoutHolder: null, payoutMemo: null };
  const memo = memoIn(to, 'payout.memo', payout?.memo);
  return {
    payoutAccount: payableAccount(office, to, 'payout.account', payout?.account, memo),
    payoutHolder: payout?.holder || null,
    payoutMemo: memo || null,
  };
}
