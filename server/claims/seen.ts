import type { Seen } from '#shared/claims/schemas';
import { amountIn, currencyOf } from '../catalogue/currencies';
import type { View } from '../office/transact';
import { conflict } from '../refusal';
import type { ClaimRow } from './tables';

/** Money that is to leave the office, and where to. */
export interface Outgoing {
  amount: bigint;
  currency: string;
  account: string | null;
  holder?: string | null;
  memo?: string | null;
}

export function payoutOf(claim: ClaimRow): Outgoing {
  const { get: amount, to: currency, payoutAccount: account, payoutHolder: holder, payoutMemo: memo } = claim;
  return { amount, currency, account, holder, memo };
}

export function refundOf({ received, from, refundAccount, refundMemo }: ClaimRow): Outgoing {
  return { amount: received, currency: from, account: refundAccount, memo: refundMemo };
}

/** Refuses unless all that `seen` names is still so. */
export function requireAsSeen({ office }: View, due: Outgoing, seen: Seen | undefined): void {
  if (!seen) return;
  const sameSum = amountIn(currencyOf(office, due.currency), 'seen.amount', seen.amount) === due.amount;
  const sameDetails = (['account', 'holder', 'memo'] as const).every(
    (field) => seen[field] === undefined || seen[field] === (due[field] ?? null),
  );
  if (sameSum && sameDetails) return;
  throw conflict('details_changed', {
    ru: 'Сумма или реквизиты изменились с тех пор, как вы их видели. Откройте заявку заново.',
    en: 'The sum or the details have changed since you saw them. Open the claim again.',
  });
}
