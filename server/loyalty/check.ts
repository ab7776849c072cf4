import type { Db } from '../db/database';
import { Totals } from '../ledger/check';
import { referralBalanceOf } from './members';

const OWED = 'The debt to referrers';

/** The ledger's debt to referrers and each member's running totals, against the rewards and withdrawals. */
export async function checkReferrals(db: Db): Promise<string[]> {
  const booked = new Totals();
  for (const { amount } of await db
    .selectFrom('balances')
    .select('amount')
    .where('account', '=', 'referrers')
    .execute()) {
    booked.add(OWED, -amount);
  }
  for (const member of await db
    .selectFrom('members')
    .select(['userId', 'earned', 'withdrawn', 'held'])
    .where((eb) => eb('earned', '!=', 0n).or('withdrawn', '!=', 0n).or('held', '!=', 0n))
    .execute()) {
    booked.add(`The referral balance of user ${member.userId}`, referralBalanceOf(member));
    booked.add(`The referral hold of user ${member.userId}`, member.held);
  }

  const due = new Totals();
  function owe(userId: number, amount: bigint): void {
    due.add(OWED, amount);
    due.add(`The referral balance of user ${userId}`, amount);
  }
  const rewards = await db
    .selectFrom('rewards')
    .select((eb) => ['referrerId', eb.fn.sum<bigint>('amount').as('total')])
    .where('status', '=', 'refsucc')
    .groupBy('referrerId')
    .execute();
  for (const { referrerId, total } of rewards) owe(referrerId, total);
  const withdrawals = await db
    .selectFrom('withdrawals')
    .select((eb) => ['userId', 'status', eb.fn.sum<bigint>('amount').as('total')])
    .groupBy(['userId', 'status'])
    .execute();
  for (const { userId, status, total } of withdrawals) {
    if (status === 'wdsucc') owe(userId, -total);
    if (status === 'wdwait') due.add(`The referral hold of user ${userId}`, total);
  }
  return booked.disagreements(due, 'the rewards and withdrawals');
}
