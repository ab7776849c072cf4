import { unpaidStatuses } from '#shared/claims/status';
import { lapseIfOverdue } from '../claims/overdue';
import { lapseTimeOf, notifyOfClaim } from '../claims/record';
import { HOUR_SECONDS, later } from '../clock';
import type { Tx } from '../office/transact';
import { claimNumbered } from './lines';

/** How long past its time to pay a claim waits for confirmations. Six of Bitcoin's blocks very seldom take longer. */
const CONFIRMING_SECONDS = 3 * HOUR_SECONDS;

/** An unpaid claim keeps its rate and its hold while a payment that was seen in time is being confirmed. */
export async function reviseWait(tx: Tx, claimNumber: number | null): Promise<void> {
  const claim = claimNumber !== null && (await claimNumbered(tx, claimNumber));
  if (!claim || !unpaidStatuses.includes(claim.status)) return;
  const coming = await tx.db
    .selectFrom('paymentLines')
    .select('id')
    .where('claimNumber', '=', claim.number)
    .where('direction', '=', 'in')
    .where('state', 'in', ['confirming', 'unexplained'])
    .where((eb) => eb('doubt', 'is', null).or('doubt', '=', 'other_payer'))
    .where('confirmationsNeeded', 'is not', null)
    .where((eb) => eb.or([eb('seenAt', '<', claim.expiresAt), eb('at', '<', claim.expiresAt)]))
    .executeTakeFirst();
  const awaitedUntil = coming ? later(claim.expiresAt, CONFIRMING_SECONDS) : null;
  if (awaitedUntil === claim.awaitedUntil) return;
  const changes = { awaitedUntil, dueAt: lapseTimeOf(tx.office, { ...claim, awaitedUntil }) };
  await tx.db.updateTable('claims').set(changes).where('number', '=', claim.number).execute();
  notifyOfClaim(tx, await lapseIfOverdue(tx, { ...claim, ...changes }));
}
