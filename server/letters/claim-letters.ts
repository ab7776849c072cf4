import { eventOf, type HistoryEvent } from '#shared/claims/schemas';
import { situationIn, situations, surplusSituationOf } from '#shared/claims/situations';
import { openStatuses } from '#shared/claims/status';
import type { ClaimLetterKind } from '#shared/mail/calls';
import { claimNumbered } from '../claims/find';
import { historyOf } from '../claims/history';
import { surplusOf } from '../claims/surplus';
import type { ClaimRow } from '../claims/tables';
import type { LetterRow } from '../mail/tables';
import type { Tx, View } from '../office/transact';

/** The letter of the claim's situation. A freeze only puts off what a letter asks for, so it is left out. */
async function letterFor(view: View, claim: ClaimRow): Promise<ClaimLetterKind | null> {
  const history = claim.status === 'received' ? await historyOf(view, claim, false) : [];
  const situation = situationIn({
    status: claim.status,
    frozen: false,
    givesCash: claim.depositAccount === null,
    getsCash: claim.payoutAccount === null,
    hasRefundAccount: claim.refundAccount !== null,
    events: history.map(eventOf),
  });
  return situations[situation].letter;
}

async function queue(tx: Tx, claim: ClaimRow, kind: ClaimLetterKind | null): Promise<void> {
  if (!kind || !claim.email) return;
  const { email: recipient, language, number: claimNumber } = claim;
  await tx.db
    .insertInto('letters')
    .values({ kind, recipient, language, claimNumber, createdAt: tx.now, dueAt: tx.now })
    .execute();
}

/** Tells the customer where the claim stands now. */
export async function queueClaimLetter(tx: Tx, claim: ClaimRow): Promise<void> {
  await queue(tx, claim, await letterFor(tx, claim));
}

/** Writes if `event` has brought the claim into a new situation. */
export async function tellCustomer(
  tx: Tx,
  claim: ClaimRow,
  before: ClaimRow | null,
  event: HistoryEvent,
): Promise<void> {
  // A voided payment takes a claim back to its first status, which is no new claim.
  if (before && claim.status === 'awaiting_payment') return;
  if (
    claim.status !== before?.status ||
    claim.refundAccount !== before.refundAccount ||
    claim.refundMemo !== before.refundMemo
  )
    await queueClaimLetter(tx, claim);
  else if (event === 'refunded') await queue(tx, claim, situations.surplus_returned.letter);
  else if (event === 'payment_recorded' && !openStatuses.includes(claim.status))
    await queue(tx, claim, situations.surplus.letter);
}

/** A claim's letter that has waited is not sent if the claim has moved on, or if a newer one says the same. */
export async function isOutdated(view: View, { id, kind, claimNumber }: LetterRow): Promise<boolean> {
  if (claimNumber === null) return false;
  const { db } = view;
  const claim = await claimNumbered(db, claimNumber);
  const ofSurplus = (await surplusOf(view, claim)).map((paid) => situations[surplusSituationOf(paid)].letter);
  if (![await letterFor(view, claim), ...ofSurplus].some((current) => current === kind)) return true;
  const newer = await db
    .selectFrom('letters')
    .select('id')
    .where('id', '>', id)
    .where('claimNumber', '=', claimNumber)
    .where('kind', '=', kind)
    .executeTakeFirst();
  return newer !== undefined;
}
