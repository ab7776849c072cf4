import type { Payment } from '#shared/claims/staff-calls';
import { lapsedStatuses, openStatuses } from '#shared/claims/status';
import { audit } from '../audit/audit';
import { currencyOf, spell, steppedAmountIn } from '../catalogue/currencies';
import { CLOCK_SLACK_SECONDS, later, type Time } from '../clock';
import { ONLINE, type Pool } from '../ledger/accounts';
import { forceHold, type HoldName } from '../ledger/holds';
import { move, post, reverse } from '../ledger/post';
import type { Tx } from '../office/transact';
import { conflict, invalid, REQUIRED } from '../refusal';
import type { StaffActor } from './actor';
import { accountAt } from './counter';
import { firstTimeOf } from './history';
import { incomingPool } from './holds';
import { judge } from './judge';
import { claimFor } from './read';
import { record } from './record';
import type { ClaimRow, ReceiptRow } from './tables';

export function receiptSubject({ id }: Pick<ReceiptRow, 'id'>): `receipt:${number}` {
  return `receipt:${id}`;
}

/** Unmatched money belongs to someone, so it is held like a claim's. */
export function unmatchedHold(receipt: Pick<ReceiptRow, 'id'>): HoldName {
  return { subject: receiptSubject(receipt), purpose: 'incoming' };
}

export function referenceKeyOf(reference: string): string {
  return reference.toLowerCase().replace(/\s/g, '');
}

async function unusedReferenceKey(tx: Tx, pool: Pool, reference: string | undefined): Promise<string | null> {
  if (!reference && pool.branchId === ONLINE) throw invalid('reference', REQUIRED);
  if (!reference) return null;
  const key = referenceKeyOf(reference);
  const used = await tx.db
    .selectFrom('receipts')
    .select('claimNumber')
    .where('referenceKey', '=', key)
    .where('currency', '=', pool.currency)
    .executeTakeFirst();
  if (!used) return key;
  throw conflict(
    'duplicate_reference',
    used.claimNumber
      ? {
          ru: `Этот платёж уже учтён в заявке № ${used.claimNumber}`,
          en: `This payment is already recorded, on claim ${used.claimNumber}`,
        }
      : {
          ru: 'Этот платёж уже учтён среди неопознанных',
          en: 'This payment is already recorded as unmatched money',
        },
  );
}

function arrivalOf(tx: Tx, stated: string | undefined, unstated: Time): Time {
  if (stated && Date.parse(stated) > Date.parse(later(tx.now, CLOCK_SLACK_SECONDS))) {
    throw invalid('arrivedAt', { ru: 'Это время ещё не наступило', en: 'This time is in the future' });
  }
  return stated ? new Date(stated).toISOString() : unstated;
}

/** Books money that came in. It starts out unmatched; the caller attaches it or holds it. */
export async function bookReceipt(
  tx: Tx,
  pool: Pool,
  payment: Payment & { note?: string },
  actor: StaffActor,
  presumedAt = tx.now,
): Promise<ReceiptRow> {
  const amount = steppedAmountIn(currencyOf(tx.office, pool.currency), 'amount', payment.amount);
  const account = await accountAt(tx, pool, actor.id);
  const receipt = await tx.db
    .insertInto('receipts')
    .values({
      ...pool,
      amount,
      reference: payment.reference || null,
      referenceKey: await unusedReferenceKey(tx, pool, payment.reference),
      arrivedAt: arrivalOf(tx, payment.arrivedAt, presumedAt),
      onTime: false,
      state: 'unmatched',
      note: payment.note || null,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await post(
    tx,
    { kind: 'receipt', subject: receiptSubject(receipt), actorId: actor.id },
    move(amount, pool.currency, 'customers', account),
  );
  return receipt;
}

export async function keepUnmatched(tx: Tx, receipt: ReceiptRow, actor: StaffActor): Promise<void> {
  await forceHold(tx, unmatchedHold(receipt), receipt, receipt.amount);
  const amount = spell(receipt.amount, currencyOf(tx.office, receipt.currency));
  await audit(tx, {
    actorId: actor.id,
    action: 'receipt.unmatched',
    subject: receiptSubject(receipt),
    details: { amount },
  });
  tx.notify({ topic: 'queue', to: ['staff'] });
}

export function takesMoney({ status }: ClaimRow): boolean {
  return openStatuses.includes(status) || lapsedStatuses.includes(status);
}

export async function attachReceipt(
  tx: Tx,
  claim: ClaimRow,
  receipt: ReceiptRow,
  actor: StaffActor,
): Promise<ClaimRow> {
  // Cancelling gives up the fixed rate from that moment on. A claim reported paid can be cancelled after its time.
  const cancelledAt = await firstTimeOf(tx, claim, 'cancelled');
  const deadline = cancelledAt && cancelledAt < claim.expiresAt ? cancelledAt : claim.expiresAt;
  await tx.db
    .updateTable('receipts')
    .set({ claimNumber: claim.number, state: 'attached', onTime: receipt.arrivedAt < deadline })
    .where('id', '=', receipt.id)
    .execute();
  return judge(tx, claim, receipt.amount, {
    event: 'payment_recorded',
    actorId: actor.id,
    amount: receipt.amount,
  });
}

export async function receive(tx: Tx, uuid: string, actor: StaffActor, payment: Payment): Promise<ClaimRow> {
  const claim = await claimFor(tx, uuid, 'receive', actor);
  const pool = incomingPool(tx, claim);
  // A slow desk should not cost the customer the rate: unless the cashier says when, a transfer came when it was reported.
  const reportedAt =
    claim.status === 'paid_reported' && pool.branchId === ONLINE
      ? await firstTimeOf(tx, claim, 'reported_paid')
      : undefined;
  const receipt = await bookReceipt(tx, pool, payment, actor, reportedAt);
  if (takesMoney(claim)) return attachReceipt(tx, claim, receipt, actor);

  await tx.db
    .updateTable('receipts')
    .set({ claimNumber: claim.number })
    .where('id', '=', receipt.id)
    .execute();
  await keepUnmatched(tx, receipt, actor);
  return record(tx, claim, { event: 'payment_recorded', actorId: actor.id, amount: receipt.amount }, {});
}

/** Takes a receipt out of the books, and frees its reference for the right entry. */
export async function unbookReceipt(
  tx: Tx,
  receipt: ReceiptRow,
  actor: StaffActor,
  reason: string,
): Promise<ReceiptRow> {
  await reverse(tx, { kind: 'receipt', subject: receiptSubject(receipt), actorId: actor.id, note: reason });
  const voided = { state: 'void', referenceKey: null } as const;
  await tx.db.updateTable('receipts').set(voided).where('id', '=', receipt.id).execute();
  return { ...receipt, ...voided };
}

export function attachedReceipts(tx: Tx, claim: ClaimRow): Promise<ReceiptRow[]> {
  return tx.db
    .selectFrom('receipts')
    .selectAll()
    .where('claimNumber', '=', claim.number)
    .execute()
    .then((rows) => rows.filter(({ state }) => state === 'attached'));
}
