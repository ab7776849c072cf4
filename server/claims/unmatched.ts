import type { RefundRequest } from '#shared/claims/calls';
import type { RefundRecord, Undoing } from '#shared/claims/staff-calls';
import { audit } from '../audit/audit';
import { currencyOf } from '../catalogue/currencies';
import { shiftOf } from '../desk/shifts';
import { poolOf } from '../ledger/accounts';
import { endHold } from '../ledger/holds';
import { refuseIfUnchecked } from '../ledger/unchecked';
import type { Tx } from '../office/transact';
import { conflict, invalid, notFound } from '../refusal';
import type { StaffActor } from './actor';
import { refundColumns, refuseHeldRefund, requireRecordable } from './blocked';
import { identifyCustomer } from './counter';
import { claimNumbered, NO_SUCH_CLAIM } from './find';
import { incomingPool } from './holds';
import {
  attachPayment,
  bookPayment,
  keepUnmatched,
  paymentSubject,
  takesMoney,
  unbookPayment,
  unmatchedHold,
} from './payments';
import { claimFor } from './read';
import { record } from './record';
import type { IncomingPayment } from './references';
import { checkSender, returnJob } from './second-person';
import { bookRefund, refundedTo } from './settle';
import type { PaymentRow } from './tables';
import { refuseIfTaken } from './take';

type Fate = 'attached' | 'refunded' | 'voided';

export async function recordUnmatched(
  tx: Tx,
  actor: StaffActor,
  input: IncomingPayment & { currency: string; note?: string },
): Promise<PaymentRow> {
  const currency = currencyOf(tx.office, input.currency);
  const branchId = currency.kind === 'cash' ? (await shiftOf(tx, actor.id)).branchId : null;
  const payment = await bookPayment(tx, poolOf(currency, branchId), input, actor);
  await identifyCustomer(tx, { ...payment, subject: paymentSubject(payment) }, input.customer);
  await keepUnmatched(tx, payment, actor);
  return payment;
}

async function findUnmatched(tx: Tx, id: number): Promise<PaymentRow> {
  const payment = await tx.db.selectFrom('receipts').selectAll().where('id', '=', id).executeTakeFirst();
  if (!payment) throw notFound({ ru: 'Такого поступления нет', en: 'There is no such payment' });
  if (payment.state !== 'unmatched') {
    throw conflict('wrong_status', {
      ru: 'С этими деньгами уже разобрались',
      en: 'This money has already been dealt with',
    });
  }
  await refuseIfUnchecked(tx, 'receipt', id);
  return payment;
}

/** Every step but a take leaves the money with nobody. */
async function recordStep(
  tx: Tx,
  payment: PaymentRow,
  actor: StaffActor,
  step: 'taken' | 'released' | Fate,
  where: Pick<PaymentRow, 'refundAccount' | 'refundMemo'> = { refundAccount: null, refundMemo: null },
): Promise<PaymentRow> {
  const takenBy = step === 'taken' ? actor.id : null;
  await tx.db
    .updateTable('receipts')
    .set({ takenBy, ...where })
    .where('id', '=', payment.id)
    .execute();
  await audit(tx, { actorId: actor.id, action: `receipt.${step}`, subject: paymentSubject(payment) });
  tx.notify({ topic: 'queue', to: ['staff'] });
  return { ...payment, takenBy, ...where };
}

/** `typed` is where it is to go back to, so that the block list is asked before the money leaves. */
export async function takeUnmatched(
  tx: Tx,
  id: number,
  actor: StaffActor,
  typed: RefundRequest = {},
): Promise<PaymentRow> {
  const payment = await findUnmatched(tx, id);
  refuseIfTaken(payment, actor.id);
  await tx.hooks.refuseIfAlarming(tx, id);
  await refuseHeldRefund(tx, payment);
  const where = await refundColumns(tx, payment.currency, typed);
  return payment.takenBy === null || where.refundAccount
    ? recordStep(tx, payment, actor, 'taken', where)
    : payment;
}

export async function releaseUnmatched(tx: Tx, id: number, actor: StaffActor): Promise<PaymentRow> {
  const payment = await findUnmatched(tx, id);
  if (!actor.rights.includes('supervise')) refuseIfTaken(payment, actor.id);
  return payment.takenBy === null ? payment : recordStep(tx, payment, actor, 'released');
}

/** Money that came for a claim after its end is in that claim's history, and so is what became of it. */
async function recordOnItsClaim(tx: Tx, payment: PaymentRow, actor: StaffActor, fate: Fate): Promise<void> {
  if (payment.claimNumber === null) return;
  const claim = await claimNumbered(tx.db, payment.claimNumber);
  const event = fate === 'refunded' ? 'refunded' : 'receipt_voided';
  await record(tx, claim, { event, actorId: actor.id, amount: payment.amount }, {});
}

/** Takes money off the unmatched list, for the caller to put somewhere. */
async function takeOffList(tx: Tx, id: number, actor: StaffActor, fate: Fate): Promise<PaymentRow> {
  const payment = await findUnmatched(tx, id);
  refuseIfTaken(payment, actor.id);
  if (fate !== 'voided') await tx.hooks.refuseIfAlarming(tx, id);
  await endHold(tx, unmatchedHold(payment), fate === 'refunded' ? 'paid' : 'released');
  await recordOnItsClaim(tx, payment, actor, fate);
  return recordStep(tx, payment, actor, fate);
}

export async function attachUnmatched(
  tx: Tx,
  id: number,
  actor: StaffActor,
  claimNumber: number,
): Promise<PaymentRow> {
  const payment = await takeOffList(tx, id, actor, 'attached');
  const named = await tx.db
    .selectFrom('claims')
    .select('uuid')
    .where('number', '=', claimNumber)
    .executeTakeFirst();
  if (!named) throw invalid('claimNumber', NO_SUCH_CLAIM);
  const claim = await claimFor(tx, named.uuid, 'receive', actor);
  const pool = incomingPool(tx, claim);
  if (pool.currency !== payment.currency || pool.branchId !== payment.branchId) {
    throw invalid('claimNumber', {
      ru: 'Эта заявка ждёт другую валюту или другое отделение',
      en: 'That claim awaits another currency or another branch',
    });
  }
  if (!takesMoney(claim))
    throw conflict('wrong_status', { ru: 'Эта заявка уже завершена', en: 'That claim has already ended' });
  await attachPayment(tx, claim, payment, actor);
  await tx.hooks.followPayment(tx, id, claimNumber);
  return { ...payment, claimNumber, state: 'attached' };
}

export async function refundUnmatched(
  tx: Tx,
  id: number,
  actor: StaffActor,
  where: RefundRecord,
): Promise<PaymentRow> {
  const waiting = await findUnmatched(tx, id);
  await requireRecordable(tx, waiting, where.account);
  const sentTo = refundedTo(waiting, where);
  await checkSender(
    tx,
    { ...returnJob(waiting), account: sentTo.refundAccount },
    actor.id,
    where.alreadySent,
  );
  const payment = await takeOffList(tx, id, actor, 'refunded');
  await bookRefund(tx, paymentSubject(payment), payment, payment, actor, where);
  await identifyCustomer(tx, { ...payment, subject: paymentSubject(payment) }, where.customer);
  const refunded = { state: 'refunded', ...sentTo, refundReference: where.reference || null } as const;
  await tx.db.updateTable('receipts').set(refunded).where('id', '=', id).execute();
  return { ...payment, ...refunded };
}

export async function voidUnmatched(
  tx: Tx,
  id: number,
  actor: StaffActor,
  undoing: Undoing,
): Promise<PaymentRow> {
  return unbookPayment(tx, await takeOffList(tx, id, actor, 'voided'), actor, undoing);
}
