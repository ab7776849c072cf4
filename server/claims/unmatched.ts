import type { Payment, RefundRecord } from '#shared/claims/staff-calls';
import { audit } from '../audit/audit';
import { currencyOf } from '../catalogue/currencies';
import { shiftOf } from '../desk/shifts';
import { poolOf } from '../ledger/accounts';
import { endHold } from '../ledger/holds';
import type { Tx } from '../office/transact';
import { conflict, invalid, notFound } from '../refusal';
import type { StaffActor } from './actor';
import { NO_SUCH_CLAIM } from './find';
import { incomingPool } from './holds';
import { claimFor } from './read';
import {
  attachReceipt,
  bookReceipt,
  keepUnmatched,
  receiptSubject,
  takesMoney,
  unbookReceipt,
  unmatchedHold,
} from './receipts';
import { bookRefund } from './settle';
import type { ReceiptRow } from './tables';
import { refuseIfTaken } from './take';

type Fate = 'attached' | 'refunded' | 'voided';

export async function recordUnmatched(
  tx: Tx,
  actor: StaffActor,
  payment: Payment & { currency: string; note?: string },
): Promise<ReceiptRow> {
  const currency = currencyOf(tx.office, payment.currency);
  const branchId = currency.kind === 'cash' ? (await shiftOf(tx, actor.id)).branchId : null;
  const receipt = await bookReceipt(tx, poolOf(currency, branchId), payment, actor);
  await keepUnmatched(tx, receipt, actor);
  return receipt;
}

async function findUnmatched(tx: Tx, id: number): Promise<ReceiptRow> {
  const receipt = await tx.db.selectFrom('receipts').selectAll().where('id', '=', id).executeTakeFirst();
  if (!receipt) throw notFound({ ru: 'Такого поступления нет', en: 'There is no such receipt' });
  if (receipt.state !== 'unmatched') {
    throw conflict('wrong_status', {
      ru: 'С этими деньгами уже разобрались',
      en: 'This money has already been dealt with',
    });
  }
  return receipt;
}

/** Every step but a take leaves the money with nobody. */
async function recordStep(
  tx: Tx,
  receipt: ReceiptRow,
  actor: StaffActor,
  step: 'taken' | 'released' | Fate,
): Promise<ReceiptRow> {
  const takenBy = step === 'taken' ? actor.id : null;
  await tx.db.updateTable('receipts').set({ takenBy }).where('id', '=', receipt.id).execute();
  await audit(tx, { actorId: actor.id, action: `receipt.${step}`, subject: receiptSubject(receipt) });
  tx.notify({ topic: 'queue', to: ['staff'] });
  return { ...receipt, takenBy };
}

export async function takeUnmatched(tx: Tx, id: number, actor: StaffActor): Promise<ReceiptRow> {
  const receipt = await findUnmatched(tx, id);
  refuseIfTaken(receipt, actor.id);
  return receipt.takenBy === null ? recordStep(tx, receipt, actor, 'taken') : receipt;
}

export async function releaseUnmatched(tx: Tx, id: number, actor: StaffActor): Promise<ReceiptRow> {
  const receipt = await findUnmatched(tx, id);
  if (actor.role !== 'manager') refuseIfTaken(receipt, actor.id);
  return receipt.takenBy === null ? receipt : recordStep(tx, receipt, actor, 'released');
}

/** Takes money off the unmatched list, for the caller to put somewhere. */
async function takeOffList(tx: Tx, id: number, actor: StaffActor, fate: Fate): Promise<ReceiptRow> {
  const receipt = await findUnmatched(tx, id);
  refuseIfTaken(receipt, actor.id);
  await endHold(tx, unmatchedHold(receipt), fate === 'refunded' ? 'paid' : 'released');
  return recordStep(tx, receipt, actor, fate);
}

export async function attachUnmatched(
  tx: Tx,
  id: number,
  actor: StaffActor,
  claimNumber: number,
): Promise<ReceiptRow> {
  const receipt = await takeOffList(tx, id, actor, 'attached');
  const named = await tx.db
    .selectFrom('claims')
    .select('uuid')
    .where('number', '=', claimNumber)
    .executeTakeFirst();
  if (!named) throw invalid('claimNumber', NO_SUCH_CLAIM);
  const claim = await claimFor(tx, named.uuid, 'receive', actor);
  const pool = incomingPool(tx, claim);
  if (pool.currency !== receipt.currency || pool.branchId !== receipt.branchId) {
    throw invalid('claimNumber', {
      ru: 'Эта заявка ждёт другую валюту или другое отделение',
      en: 'That claim awaits another currency or another branch',
    });
  }
  if (!takesMoney(claim))
    throw conflict('wrong_status', { ru: 'Эта заявка уже завершена', en: 'That claim has already ended' });
  await attachReceipt(tx, claim, receipt, actor);
  return { ...receipt, claimNumber, state: 'attached' };
}

export async function refundUnmatched(
  tx: Tx,
  id: number,
  actor: StaffActor,
  where: RefundRecord,
): Promise<ReceiptRow> {
  const receipt = await takeOffList(tx, id, actor, 'refunded');
  await bookRefund(tx, receiptSubject(receipt), receipt, receipt.amount, actor, where);
  const refunded = {
    state: 'refunded',
    refundAccount: where.account || null,
    refundReference: where.reference || null,
  } as const;
  await tx.db.updateTable('receipts').set(refunded).where('id', '=', id).execute();
  return { ...receipt, ...refunded };
}

export async function voidUnmatched(
  tx: Tx,
  id: number,
  actor: StaffActor,
  reason: string,
): Promise<ReceiptRow> {
  return unbookReceipt(tx, await takeOffList(tx, id, actor, 'voided'), actor, reason);
}
