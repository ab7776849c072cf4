import { ERASED } from '#shared/privacy/erased';
import { conflict } from '../refusal';
import type { ClaimRow } from './tables';

/** A payout can bounce after its customer has been erased, and then has nowhere to go. */
export function requirePayoutDetails({ payoutAccount }: ClaimRow): void {
  if (payoutAccount !== ERASED) return;
  throw conflict('details_erased', {
    ru: 'Реквизиты клиента стёрты. Узнайте их заново и исправьте в заявке.',
    en: "The customer's details were erased. Ask for them again, and correct the claim.",
  });
}
