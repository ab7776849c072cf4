import type { Seen } from '#shared/claims/schemas';
import type { ShownIdentity } from '#shared/verification/calls';
import { audit } from '../audit/audit';
import type { StaffActor } from '../claims/actor';
import { refuseApproval } from '../claims/blocked';
import { subjectOf } from '../claims/find';
import { claimFor } from '../claims/read';
import { record } from '../claims/record';
import { payoutOf, requireAsSeen } from '../claims/seen';
import type { ClaimRow } from '../claims/tables';
import { approveIdentity } from '../gate/identities';
import { queueClaimLetter } from '../letters/claim-letters';
import type { Tx } from '../office/transact';
import { conflict, invalid } from '../refusal';
import { findCheck, notifyOfCheck, openCheck } from './checks';
import type { VerificationRow } from './tables';

export async function requireOpenCheck(tx: Tx, claim: ClaimRow): Promise<VerificationRow> {
  const check = await findCheck(tx.db, claim);
  if (check && claim.status === 'verification') return check;
  throw conflict(
    'wrong_status',
    { ru: 'Эта заявка сейчас не на проверке', en: 'This claim is not being checked now' },
    { claimStatus: claim.status },
  );
}

export async function changeCheck(tx: Tx, claim: ClaimRow, changes: Partial<VerificationRow>): Promise<void> {
  await tx.db
    .updateTable('verifications')
    .set({ ...changes, updatedAt: tx.now })
    .where('claimNumber', '=', claim.number)
    .execute();
  notifyOfCheck(tx, claim);
}

/** Whoever could take the claim may decide: not while it is frozen, or another cashier has it. */
async function claimToDecide(tx: Tx, uuid: string, actor: StaffActor): Promise<ClaimRow> {
  const claim = await claimFor(tx, uuid, 'take', actor);
  await requireOpenCheck(tx, claim);
  return claim;
}

/** For a claim that the thresholds let through, and a person does not. */
export async function startCheck(tx: Tx, uuid: string, actor: StaffActor): Promise<ClaimRow> {
  const claim = await claimFor(tx, uuid, 'pay-out', actor);
  await openCheck(tx, claim, 'period');
  return record(tx, claim, { event: 'verification_required', actorId: actor.id }, { status: 'verification' });
}

export async function approve(
  tx: Tx,
  uuid: string,
  actor: StaffActor,
  { note, seen, identity }: { note?: string; seen?: Seen; identity?: ShownIdentity },
): Promise<ClaimRow> {
  const claim = await claimToDecide(tx, uuid, actor);
  requireAsSeen(tx, payoutOf(claim), seen);
  if (!note && !identity?.document && (await requireOpenCheck(tx, claim)).state !== 'submitted') {
    throw invalid('note', {
      ru: 'Новых документов нет. Напишите, какой документ вы видели лично.',
      en: 'No new document has been uploaded. Say which document you saw in person.',
    });
  }
  await refuseApproval(tx, claim, identity);
  if (identity) await approveIdentity(tx, claim, identity, actor.id);
  await changeCheck(tx, claim, { state: 'approved', note: null });
  return record(tx, claim, { event: 'verified', actorId: actor.id, note }, { status: 'received' });
}

export async function askAgain(tx: Tx, uuid: string, actor: StaffActor, note: string): Promise<ClaimRow> {
  const claim = await claimToDecide(tx, uuid, actor);
  await changeCheck(tx, claim, { state: 'awaiting', note });
  await audit(tx, {
    actorId: actor.id,
    action: 'verification.asked_again',
    subject: subjectOf(claim),
    details: { note },
  });
  await queueClaimLetter(tx, claim);
  return claim;
}

export async function reject(tx: Tx, uuid: string, actor: StaffActor, note: string): Promise<ClaimRow> {
  const claim = await claimToDecide(tx, uuid, actor);
  await changeCheck(tx, claim, { state: 'rejected', note });
  return record(
    tx,
    claim,
    { event: 'verification_rejected', actorId: actor.id, note },
    { status: 'refund_due' },
  );
}
