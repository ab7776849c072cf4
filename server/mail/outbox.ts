import type { Language } from '#shared/i18n/language';
import { claimLetterKind, type AccountLetterKind } from '#shared/mail/calls';
import type { ClaimRow } from '../claims/tables';
import { DAY_SECONDS, later } from '../clock';
import type { Tx } from '../db/transact';

/** Past this a letter would only puzzle its reader. */
const WAIT_SECONDS = 7 * DAY_SECONDS;
const KEEP_SECONDS = 30 * DAY_SECONDS;

export function announceMail(tx: Tx): void {
  tx.notify({ topic: 'mail', to: ['manager'] });
}

export async function queueLetter(
  tx: Tx,
  kind: AccountLetterKind | 'directions_paused',
  recipient: string,
  language: Language,
  currency?: string,
): Promise<void> {
  await tx.db
    .insertInto('letters')
    .values({ kind, recipient, language, currency, createdAt: tx.now, dueAt: tx.now })
    .execute();
  announceMail(tx);
}

/** Writes when a claim is placed, when it waits for its customer, and when it ends. */
export async function queueClaimLetter(tx: Tx, claim: ClaimRow, before: ClaimRow | null): Promise<void> {
  const kind = claimLetterKind.options.find((status) => status === claim.status);
  // A voided receipt takes a claim back to its first status, which is no new claim.
  if (!kind || (before && kind === 'awaiting_payment')) return;
  const { email: recipient, language, number: claimNumber } = claim;
  await tx.db
    .insertInto('letters')
    .values({ kind, recipient, language, claimNumber, createdAt: tx.now, dueAt: tx.now })
    .execute();
}

export async function tidyOutbox(tx: Tx): Promise<void> {
  await tx.db.deleteFrom('letters').where('createdAt', '<', later(tx.now, -KEEP_SECONDS)).execute();
  await tx.db
    .updateTable('letters')
    .set({ state: 'failed', dueAt: null })
    .where('dueAt', 'is not', null)
    .where('createdAt', '<', later(tx.now, -WAIT_SECONDS))
    .execute();
}
