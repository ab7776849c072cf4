import type { NewPayment } from '#shared/claims/staff-calls';
import type { Localized } from '#shared/i18n/language';
import { isDocumentNumber, transferKeyOf } from '#shared/requisites/transfer';
import { ONLINE, type Pool } from '../ledger/accounts';
import type { Tx } from '../office/transact';
import { conflict, invalid, REQUIRED } from '../refusal';
import type { PaymentRow } from './tables';

/** One that was `observed` is known to be a transfer of its own, even if a bank has used its reference before. */
export type IncomingPayment = NewPayment & { observed?: true };

function alreadyRecorded({ claimNumber }: Pick<PaymentRow, 'claimNumber'>): Localized {
  return claimNumber
    ? {
        ru: `Этот платёж уже учтён в заявке № ${claimNumber}`,
        en: `This payment is already recorded, on claim ${claimNumber}`,
      }
    : {
        ru: 'Этот платёж уже учтён среди неопознанных',
        en: 'This payment is already recorded as unmatched money',
      };
}

/**
 * The key of a transfer that is not yet in the books. One transfer can pay several of the office's accounts, so with
 * `confirm` it counts once on each. Where an account is not known, it may be the same one.
 */
export async function unusedTransferKey(
  tx: Tx,
  pool: Pool,
  { reference = '', accountId, confirm, observed }: IncomingPayment,
): Promise<string | null> {
  const key = transferKeyOf(reference);
  if (!key && pool.branchId === ONLINE) throw invalid('reference', REQUIRED);
  if (!key || (observed && isDocumentNumber(key))) return null;
  const earlier = await tx.db
    .selectFrom('receipts')
    .select(['claimNumber', 'accountId'])
    .where('transferKey', '=', key)
    .where('currency', '=', pool.currency)
    .execute();
  const here = earlier.find((other) => !accountId || !other.accountId || other.accountId === accountId);
  if (observed) return here ? null : key;
  const obstacle = here ?? (confirm ? undefined : earlier[0]);
  if (obstacle) throw conflict('duplicate_reference', alreadyRecorded(obstacle), { onAnotherAccount: !here });
  return key;
}
