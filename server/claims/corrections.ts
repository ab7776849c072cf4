import type { PayoutDetails } from '#shared/claims/schemas';
import type { Undoing } from '#shared/claims/staff-calls';
import { maskAccount } from '#shared/requisites/mask';
import { refuseBlocked } from '../blocks/blocks';
import { currencyOf } from '../catalogue/currencies';
import { forceHold } from '../ledger/holds';
import { reverse } from '../ledger/post';
import type { Tx } from '../office/transact';
import { conflict, invalid } from '../refusal';
import type { Actor, StaffActor } from './actor';
import { blockOn } from './blocked';
import { subjectOf } from './find';
import { holdIncoming, payoutHold, payoutPool } from './holds';
import { judge } from './judge';
import { attachedPayments, unbookPayment } from './payments';
import { payoutColumns } from './payout-details';
import { claimFor } from './read';
import { record } from './record';
import type { ClaimRow } from './tables';

function requireTransfer(claim: ClaimRow): string {
  if (claim.payoutAccount !== null) return claim.payoutAccount;
  throw conflict('wrong_status', {
    ru: 'Эта заявка выплачивается наличными',
    en: 'This claim is paid out in cash',
  });
}

export async function correctPayout(
  tx: Tx,
  uuid: string,
  actor: Actor,
  payout: PayoutDetails,
  reason?: string,
): Promise<ClaimRow> {
  const claim = await claimFor(tx, uuid, 'correct-payout', actor);
  const old = requireTransfer(claim);
  const columns = await payoutColumns(tx, currencyOf(tx.office, claim.to), payout);
  await refuseBlocked(tx, [columns.payoutAccount]);
  const note = [`${maskAccount(old)} → ${maskAccount(columns.payoutAccount ?? '')}`, reason]
    .filter(Boolean)
    .join(': ');
  const elsewhere = (['payoutAccount', 'payoutHolder', 'payoutMemo'] as const).some(
    (column) => columns[column] !== claim[column],
  );
  if (elsewhere) await tx.hooks.withdrawApproval(tx, claim);
  const status =
    elsewhere && claim.status === 'received'
      ? await tx.hooks.statusOnceFunded(tx, { ...claim, ...columns })
      : claim.status;
  return record(tx, claim, { event: 'payout_corrected', actorId: actor.id, note }, { ...columns, status });
}

export async function voidPayment(
  tx: Tx,
  uuid: string,
  actor: StaffActor,
  { receiptId, ...undoing }: Undoing & { receiptId: number },
): Promise<ClaimRow> {
  const claim = await claimFor(tx, uuid, 'void-receipt', actor);
  const payment = (await attachedPayments(tx, claim)).find(({ id }) => id === receiptId);
  if (!payment)
    throw invalid('receiptId', {
      ru: 'У заявки нет такого поступления',
      en: 'The claim has no such payment',
    });
  await unbookPayment(tx, payment, actor, undoing);
  return judge(tx, claim, -payment.amount, {
    event: 'receipt_voided',
    actorId: actor.id,
    amount: payment.amount,
    note: undoing.reason,
  });
}

/** The payout came back, or turns out never to have left, so it is owed and held again. */
export async function bounce(
  tx: Tx,
  uuid: string,
  actor: StaffActor,
  note: string,
  event: 'bounced' | 'payout_voided' = 'bounced',
): Promise<ClaimRow> {
  const claim = await claimFor(tx, uuid, 'bounce', actor);
  requireTransfer(claim);
  await reverse(tx, { kind: 'payout', subject: subjectOf(claim), actorId: actor.id, note });
  await forceHold(tx, payoutHold(claim), payoutPool(tx, claim), claim.get);
  await holdIncoming(tx, claim, claim.received);
  const status = (await blockOn(tx, claim)) ? await tx.hooks.statusOnceFunded(tx, claim) : 'received';
  return record(
    tx,
    claim,
    { event, actorId: actor.id, note },
    { status, completedAt: null, settlementReference: null, paidFromId: null },
  );
}

/** Leaves the books as if the claim had never been paid or paid out. It is booked even if it overdraws a reserve. */
export async function reverseClaim(
  tx: Tx,
  uuid: string,
  actor: StaffActor,
  undoing: Undoing,
): Promise<ClaimRow> {
  const note = undoing.reason;
  const claim = await claimFor(tx, uuid, 'reverse', actor);
  await reverse(tx, { kind: 'payout', subject: subjectOf(claim), actorId: actor.id, note });
  for (const payment of await attachedPayments(tx, claim)) await unbookPayment(tx, payment, actor, undoing);
  return record(tx, claim, { event: 'reversed', actorId: actor.id, note }, { status: 'reversed' });
}
