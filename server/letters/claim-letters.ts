import { claimLetterKind } from '#shared/mail/calls';
import type { ClaimRow } from '../claims/tables';
import type { Tx } from '../office/transact';

/** Writes when a claim is placed, when it waits for its customer, and when it ends. */
export async function queueClaimLetter(tx: Tx, claim: ClaimRow, before: ClaimRow | null): Promise<void> {
  const kind = claimLetterKind.options.find((status) => status === claim.status);
  // A voided payment takes a claim back to its first status, which is no new claim.
  if (!kind || (before && kind === 'awaiting_payment')) return;
  const { email: recipient, language, number: claimNumber } = claim;
  await tx.db
    .insertInto('letters')
    .values({ kind, recipient, language, claimNumber, createdAt: tx.now, dueAt: tx.now })
    .execute();
}
