import { fundedStatuses } from '#shared/claims/status';
import { idIn } from '#shared/ledger/subjects';
import { mayUndo } from '#shared/payments/lines';
import { audit } from '../audit/audit';
import type { StaffActor } from '../claims/actor';
import { bounce, voidPayment } from '../claims/corrections';
import { voidUnmatched } from '../claims/unmatched';
import { reverse } from '../ledger/post';
import type { Tx } from '../office/transact';
import { conflict, forbidden, type Refusal } from '../refusal';
import { reverseBooking } from '../reserves/bookings';
import { returnToInbox } from './follow';
import { claimNumbered, findLine } from './lines';
import type { LineRow } from './tables';

function moneyHasLeft(): Refusal {
  return conflict('wrong_status', {
    ru: 'За этим платежом уже последовала выплата или возврат. Выполненную заявку сторнируют на её странице.',
    en: 'A payout or a refund has already followed this payment. A completed claim is reversed on its own page.',
  });
}

async function voidBooked(tx: Tx, receiptId: number, reason: string, actor: StaffActor): Promise<unknown> {
  const payment = await tx.db
    .selectFrom('receipts')
    .selectAll()
    .where('id', '=', receiptId)
    .executeTakeFirstOrThrow();
  if (payment.state === 'unmatched') return voidUnmatched(tx, receiptId, actor, { reason });
  const claim = await claimNumbered(tx, payment.claimNumber);
  if (!claim || !fundedStatuses.includes(claim.status)) throw moneyHasLeft();
  return voidPayment(tx, claim.uuid, actor, { receiptId, reason });
}

/** By the same correction that a manager would make by hand. */
export async function unbook(
  tx: Tx,
  record: Pick<LineRow, 'subject' | 'transactionId' | 'explanation' | 'claimNumber'>,
  reason: string,
  actor: StaffActor,
): Promise<unknown> {
  const { subject, transactionId, explanation, claimNumber } = record;
  if (!subject || !transactionId) throw new Error('A booked line has no transaction');
  const [receiptId, bookingId] = [idIn(subject, 'receipt'), idIn(subject, 'booking')];
  if (receiptId) return voidBooked(tx, receiptId, reason, actor);
  if (bookingId) return reverseBooking(tx, bookingId, reason, actor.id);
  if (explanation === 'owner')
    return reverse(tx, {
      kind: 'adjustment',
      subject,
      actorId: actor.id,
      note: reason,
      reverses: transactionId,
    });
  const claim = await claimNumbered(tx, claimNumber);
  if (claim && explanation === 'payout') return bounce(tx, claim.uuid, actor, reason, 'payout_voided');
  throw conflict('wrong_status', {
    ru: 'Записанный возврат отменить нельзя',
    en: 'A recorded refund cannot be undone',
  });
}

/** The line waits for a person again, and never books itself. A record that staff made by hand stays in the books. */
export async function undoExplanation(
  tx: Tx,
  id: number,
  reason: string,
  actor: StaffActor,
): Promise<LineRow> {
  const line = await findLine(tx, id);
  if (line.explanation === null)
    throw conflict('wrong_status', {
      ru: 'У этого платежа нет объяснения',
      en: 'This payment has no explanation',
    });
  if (!mayUndo(actor.rights, line)) throw forbidden();
  if (line.booked) await unbook(tx, line, reason, actor);
  await audit(tx, { actorId: actor.id, action: 'line.undone', subject: `line:${id}`, details: { reason } });
  return returnToInbox(tx, line);
}
