import type { PayoutDetails } from '#shared/claims/schemas';
import { checkRequisite } from '#shared/requisites/check';
import type { CurrencyRow, Office } from '../office/office';
import { invalid, REQUIRED } from '../refusal';
import type { ClaimRow } from './tables';

/** An account that the office may send this currency to, in its canonical spelling. */
export function payableAccount(
  office: Office,
  currency: CurrencyRow,
  field: string,
  typed: string | undefined,
): string {
  if (!typed) throw invalid(field, REQUIRED);
  const checked = checkRequisite(currency.requisite ?? 'text', typed);
  if (!checked.ok) throw invalid(field, checked.message);
  if (office.depositAccounts.some(({ account }) => account === checked.account)) {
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
  return {
    payoutAccount: payableAccount(office, to, 'payout.account', payout?.account),
    payoutHolder: payout?.holder || null,
    payoutMemo: payout?.memo || null,
  };
}
