import Big from 'big.js';
import type { Sending } from '#shared/desk/approval-calls';
import { BASE_SCALE, toDecimal } from '#shared/money/amount';
import { whole } from '#shared/money/fraction';
import { audit } from '../audit/audit';
import { tellManagers } from '../bulletins/tell-managers';
import { amountText, currencyOf } from '../catalogue/currencies';
import { isApproved, purposeOf } from '../desk/approvals/approvals';
import type { Tx, View } from '../office/transact';
import { bookValue } from '../rates/valuation';
import { Refusal } from '../refusal';
import { subjectOf } from './find';
import { payoutOf, refundOf, type Outgoing } from './seen';
import type { ClaimRow, PaymentRow } from './tables';

// The office has only a person's word that a payment which they recorded by hand came at all, or whose it is.
// So over the office's sum they do not send the money that answers it: a colleague does, or a manager approves.

/** Money that is about to leave, and what it answers. */
export type Job = Outgoing &
  ({ of: 'payout' | 'refund'; claim: ClaimRow } | { of: 'unmatched'; payment: PaymentRow });

export function payoutJob(claim: ClaimRow): Job {
  return { ...payoutOf(claim), of: 'payout', claim };
}

export function refundJob(claim: ClaimRow): Job {
  return { ...refundOf(claim), of: 'refund', claim };
}

export function returnJob(payment: PaymentRow): Job {
  const { amount, currency, refundAccount: account, refundMemo: memo } = payment;
  return { amount, currency, account, memo, of: 'unmatched', payment };
}

/** What the claim is waiting to send, if anything. */
export function jobOn(claim: ClaimRow): Job | null {
  if (claim.status === 'received') return payoutJob(claim);
  return claim.status === 'refund_due' ? refundJob(claim) : null;
}

/** By the sum that leaves, at today's market price. */
export function isOverTheSum(
  { office }: View,
  { amount, currency }: Pick<Outgoing, 'amount' | 'currency'>,
): boolean {
  const { secondPersonOver } = office.settings;
  if (secondPersonOver === null) return false;
  return new Big(toDecimal(bookValue(currencyOf(office, currency), whole(amount)), BASE_SCALE)).gt(
    secondPersonOver,
  );
}

/** Whether they booked or attached any of the job's payments, or brought in the line that one was booked from. */
async function hasRecorded({ db }: View, job: Job, userId: number): Promise<boolean> {
  const payments =
    job.of === 'unmatched'
      ? [job.payment]
      : await db
          .selectFrom('receipts')
          .select(['id', 'attachedBy'])
          .where('claimNumber', '=', job.claim.number)
          .where('state', '=', 'attached')
          .execute();
  if (payments.some(({ attachedBy }) => attachedBy === userId)) return true;
  const booking = await db
    .selectFrom('transactions')
    .leftJoin('paymentLines as line', 'line.transactionId', 'transactions.id')
    .select('transactions.id')
    .where('transactions.subject', 'in', ['receipt:0', ...payments.map(({ id }) => `receipt:${id}` as const)])
    .where((eb) =>
      eb('actorId', '=', userId).or(eb('line.addedBy', '=', userId).and('line.booked', '=', true)),
    )
    .executeTakeFirst();
  return booking !== undefined;
}

async function revisionOf({ db }: View, claim: ClaimRow): Promise<number> {
  const last = await db
    .selectFrom('claimEvents')
    .select('id')
    .where('claimNumber', '=', claim.number)
    .where('event', 'in', ['payment_recorded', 'receipt_voided', 'paid_out', 'refunded'])
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return last?.id ?? 0;
}

/** What a manager has to approve before this person does the job; null if they may do it as it is. */
export async function unapproved(view: View, job: Job | null, userId: number): Promise<Sending | null> {
  if (!job || !isOverTheSum(view, job) || !(await hasRecorded(view, job, userId))) return null;
  const { of, currency, account, holder = null, memo = null } = job;
  const sending: Sending = {
    kind: 'sending',
    of,
    number: job.of === 'unmatched' ? job.payment.id : job.claim.number,
    revision: job.of === 'unmatched' ? 0 : await revisionOf(view, job.claim),
    amount: toDecimal(job.amount, currencyOf(view.office, currency).scale),
    currency,
    account,
    holder: holder || null,
    memo: memo || null,
  };
  return (await isApproved(view, userId, sending)) ? null : sending;
}

function secondPersonRequired(action: Sending): Refusal {
  const detail = {
    ru: 'Это поступление записали вы, а сумма крупная. Деньги отправит коллега, либо нужно подтверждение управляющего.',
    en: 'You recorded this payment, and the sum is large. A colleague sends the money, or a manager approves.',
  };
  return new Refusal(403, 'second_person_required', detail, { extra: { action } });
}

/** For every step that leads to sending. */
export async function requireSecondPerson(view: View, job: Job | null, userId: number): Promise<void> {
  const action = await unapproved(view, job, userId);
  if (action) throw secondPersonRequired(action);
}

/** For the record itself. A transfer that is `alreadySent` must be in the books, so it passes, and every manager is told. */
export async function checkSender(tx: Tx, job: Job, userId: number, alreadySent = false): Promise<void> {
  const action = await unapproved(tx, job, userId);
  if (!action) return;
  const currency = currencyOf(tx.office, job.currency);
  if (!alreadySent || currency.kind === 'cash') throw secondPersonRequired(action);
  const [sum, { number }] = [amountText(job.amount, currency), action];
  const about =
    job.of === 'unmatched'
      ? ({ subject: `receipt:${number}`, path: '/office/audit', ru: 'Поступление', en: 'Payment' } as const)
      : { subject: subjectOf(job.claim), path: `/desk/claims/${job.claim.uuid}`, ru: 'Заявка', en: 'Claim' };
  const details = { purpose: purposeOf(tx, action) };
  await audit(tx, { actorId: userId, action: 'approval.skipped', subject: about.subject, details });
  await tellManagers(tx, userId, {
    title: { ru: 'Деньги ушли без второго сотрудника', en: 'Money was sent with no second person' },
    text: {
      ru: `${about.ru} № ${number}: один и тот же человек записал поступление и отправил ${sum}.`,
      en: `${about.en} ${number}: one person both recorded the payment and sent ${sum}.`,
    },
    path: about.path,
  });
}
