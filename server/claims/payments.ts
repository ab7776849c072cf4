import type { NewPayment, Undoing } from '#shared/claims/staff-calls';
import { lapsedStatuses, openStatuses } from '#shared/claims/status';
import { audit } from '../audit/audit';
import { currencyOf, amountText, steppedAmountIn } from '../catalogue/currencies';
import { CLOCK_SLACK_SECONDS, later, type Time } from '../clock';
import { ONLINE, type Pool } from '../ledger/accounts';
import { forceHold, type HoldName } from '../ledger/holds';
import { receivingAccountId } from '../ledger/money-accounts';
import { move, post, reverse } from '../ledger/post';
import { nextNumber } from '../office/numbers';
import type { Tx } from '../office/transact';
import { invalid } from '../refusal';
import type { Recorder, StaffActor } from './actor';
import { accountAt, identifyCustomer } from './counter';
import { firstTimeOf } from './history';
import { incomingPool } from './holds';
import { judge } from './judge';
import { flagIfListed, notePayers } from './payers';
import { claimFor } from './read';
import { record } from './record';
import { unusedTransferKey, type IncomingPayment } from './references';
import type { ClaimRow, PaymentRow } from './tables';

export function paymentSubject({ id }: Pick<PaymentRow, 'id'>): `receipt:${number}` {
  return `receipt:${id}`;
}

/** Unmatched money belongs to someone, so it is held like a claim's. */
export function unmatchedHold(payment: Pick<PaymentRow, 'id'>): HoldName {
  return { subject: paymentSubject(payment), purpose: 'incoming' };
}

function arrivalOf(tx: Tx, stated: string | undefined, unstated: Time): Time {
  if (stated && Date.parse(stated) > Date.parse(later(tx.now, CLOCK_SLACK_SECONDS))) {
    throw invalid('arrivedAt', { ru: 'Это время ещё не наступило', en: 'This time is in the future' });
  }
  return stated ? new Date(stated).toISOString() : unstated;
}

/** Books money that came in. It starts out unmatched; the caller attaches it or holds it. */
export async function bookPayment(
  tx: Tx,
  pool: Pool,
  input: IncomingPayment & { note?: string },
  actor: Recorder,
  presumedAt = tx.now,
): Promise<PaymentRow> {
  const amount = steppedAmountIn(currencyOf(tx.office, pool.currency), 'amount', input.amount);
  const accountId = receivingAccountId(tx.office, pool.currency, input.accountId);
  const account = await accountAt(tx, pool, accountId, actor.id);
  const payment = await tx.db
    .insertInto('receipts')
    .values({
      id: await nextNumber(tx, 'receipts'),
      ...pool,
      amount,
      reference: input.reference || null,
      transferKey: await unusedTransferKey(tx, pool, { ...input, accountId: accountId ?? undefined }),
      accountId,
      arrivedAt: arrivalOf(tx, input.arrivedAt, presumedAt),
      onTime: false,
      state: 'unmatched',
      note: input.note || null,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  // A line's sender was flagged when it was seen.
  if ((await notePayers(tx, payment.id, [input.payer ?? {}])) && !input.observed)
    await flagIfListed(tx, payment);
  await post(
    tx,
    { kind: 'receipt', subject: paymentSubject(payment), actorId: actor.id },
    move(amount, pool.currency, 'customers', account),
  );
  if (accountId !== null && !input.observed && !input.confirm)
    tx.atEnd(() => tx.hooks.refuseIfBookedFromLine(tx, payment.id));
  return payment;
}

export async function keepUnmatched(tx: Tx, payment: PaymentRow, actor: Recorder): Promise<void> {
  await forceHold(tx, unmatchedHold(payment), payment, payment.amount);
  const amount = amountText(payment.amount, currencyOf(tx.office, payment.currency));
  await audit(tx, {
    actorId: actor.id,
    action: 'receipt.unmatched',
    subject: paymentSubject(payment),
    details: { amount },
  });
  tx.notify({ topic: 'queue', to: ['staff'] });
}

export function takesMoney({ status }: ClaimRow): boolean {
  return openStatuses.includes(status) || lapsedStatuses.includes(status);
}

export async function attachPayment(
  tx: Tx,
  claim: ClaimRow,
  payment: PaymentRow,
  actor: Recorder,
): Promise<ClaimRow> {
  // Cancelling gives up the fixed rate from that moment on. A claim reported paid can be cancelled after its time.
  const cancelledAt = await firstTimeOf(tx, claim, 'cancelled');
  const deadline = cancelledAt && cancelledAt < claim.expiresAt ? cancelledAt : claim.expiresAt;
  await tx.db
    .updateTable('receipts')
    .set({
      claimNumber: claim.number,
      state: 'attached',
      attachedBy: actor.id,
      onTime: payment.arrivedAt < deadline,
    })
    .where('id', '=', payment.id)
    .execute();
  return judge(tx, claim, payment.amount, {
    event: 'payment_recorded',
    actorId: actor.id,
    amount: payment.amount,
  });
}

/** Books money for a claim. Whether the actor may is the caller's check. */
export async function creditClaim(
  tx: Tx,
  claim: ClaimRow,
  actor: Recorder,
  input: IncomingPayment,
): Promise<ClaimRow> {
  const pool = incomingPool(tx, claim);
  // A slow desk should not cost the customer the rate: unless the cashier says when, a transfer came when it was reported.
  const reportedAt =
    claim.status === 'paid_reported' && pool.branchId === ONLINE
      ? await firstTimeOf(tx, claim, 'reported_paid')
      : undefined;
  const accountId = input.accountId ?? claim.depositAccountId ?? undefined;
  const payment = await bookPayment(tx, pool, { ...input, accountId }, actor, reportedAt);
  const amount = payment.amount + (takesMoney(claim) ? claim.received : 0n);
  const customerId = await identifyCustomer(
    tx,
    { subject: paymentSubject(payment), currency: claim.from, amount, claim },
    input.customer,
  );
  if (takesMoney(claim)) return attachPayment(tx, { ...claim, customerId }, payment, actor);

  await tx.db
    .updateTable('receipts')
    .set({ claimNumber: claim.number })
    .where('id', '=', payment.id)
    .execute();
  await keepUnmatched(tx, payment, actor);
  return record(tx, claim, { event: 'payment_recorded', actorId: actor.id, amount: payment.amount }, {});
}

export async function receive(tx: Tx, uuid: string, actor: StaffActor, input: NewPayment): Promise<ClaimRow> {
  return creditClaim(tx, await claimFor(tx, uuid, 'receive', actor), actor, input);
}

/** Takes a payment out of the books, and frees its reference for the right entry. */
export async function unbookPayment(
  tx: Tx,
  payment: PaymentRow,
  actor: StaffActor,
  { reason, overdraw }: Undoing,
): Promise<PaymentRow> {
  await reverse(
    tx,
    { kind: 'receipt', subject: paymentSubject(payment), actorId: actor.id, note: reason },
    overdraw,
  );
  const voided = { state: 'void', transferKey: null } as const;
  await tx.db.updateTable('receipts').set(voided).where('id', '=', payment.id).execute();
  return { ...payment, ...voided };
}

export function attachedPayments(tx: Tx, claim: ClaimRow): Promise<PaymentRow[]> {
  return tx.db
    .selectFrom('receipts')
    .selectAll()
    .where('claimNumber', '=', claim.number)
    .orderBy('id')
    .execute()
    .then((rows) => rows.filter(({ state }) => state === 'attached'));
}
