import { fundedStatuses, openStatuses } from '#shared/claims/status';
import type { Db } from '../db/database';
import { Totals } from '../ledger/check';
import { subjectOf } from './find';
import { paymentSubject } from './payments';

/** The holds and the debt to customers, against what the open claims and the unmatched money call for. */
export async function checkClaims(db: Db): Promise<string[]> {
  const booked = new Totals();
  const holds = await db.selectFrom('holds').selectAll().where('endedAt', 'is', null).execute();
  const ours = holds.filter(({ subject }) => /^(claim|receipt):/.test(subject));
  for (const { subject, purpose, amount } of ours) booked.add(`The ${purpose} hold of ${subject}`, amount);
  for (const { currency, amount } of await db
    .selectFrom('balances')
    .selectAll()
    .where('account', '=', 'customers')
    .execute()) {
    booked.add(`The ${currency} owed to customers`, -amount);
  }

  const due = new Totals();
  const holding = new Set(ours.filter(({ purpose }) => purpose === 'payout').map(({ subject }) => subject));
  for (const claim of await db
    .selectFrom('claims')
    .selectAll()
    .where('status', 'in', openStatuses)
    .execute()) {
    const subject = subjectOf(claim);
    // A claim that lapsed before its money came awaits the decision with no hold.
    const holdsPayout =
      claim.status === 'needs_decision' ? holding.has(subject) : claim.status !== 'refund_due';
    if (holdsPayout) due.add(`The payout hold of ${subject}`, claim.get);
    if (!fundedStatuses.includes(claim.status)) continue;
    due.add(`The incoming hold of ${subject}`, claim.received);
    due.add(`The ${claim.from} owed to customers`, claim.received);
  }
  for (const payment of await db
    .selectFrom('receipts')
    .selectAll()
    .where('state', '=', 'unmatched')
    .execute()) {
    due.add(`The incoming hold of ${paymentSubject(payment)}`, payment.amount);
    due.add(`The ${payment.currency} owed to customers`, payment.amount);
  }
  return booked.disagreements(due, 'the claims and payments');
}
