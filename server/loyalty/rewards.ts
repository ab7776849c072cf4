import { fractionOf, times, whole } from '#shared/money/fraction';
import { emailOf } from '../accounts/accounts';
import type { ClaimRow } from '../claims/tables';
import { move, post, reverse } from '../ledger/post';
import { mailboxOf } from '../mail/mailbox';
import type { Tx } from '../office/transact';
import { bookValue } from '../rates/valuation';
import { addToTotals } from './members';
import { fromBase, rewardCurrency } from './reward-currency';

interface Reward {
  referrerId: number;
  inviteeId: number;
  claimNumber: number | null;
  /** In hundredths of the base currency. */
  marginValue: bigint;
}

export async function bookReward(tx: Tx, { marginValue, ...reward }: Reward): Promise<void> {
  const currency = await rewardCurrency(tx);
  const amount = fromBase(
    currency,
    times({ top: marginValue, over: 100n }, fractionOf(tx.office.settings.referralShare)),
  );
  if (amount === 0n) return;
  const cost = bookValue(currency, whole(amount));
  const { id } = await tx.db
    .insertInto('rewards')
    .values({ ...reward, amount, cost, status: 'refsucc', day: tx.now.slice(0, 10), createdAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await post(
    tx,
    { kind: 'reward', subject: `reward:${id}`, actorId: null },
    move(amount, currency.code, 'referrers', 'rewards'),
  );
  await addToTotals(tx, reward.referrerId, { earned: amount });
}

async function takeRewardBack(tx: Tx, claim: ClaimRow): Promise<void> {
  const reward = await tx.db
    .updateTable('rewards')
    .set({ status: 'refback' })
    .where('claimNumber', '=', claim.number)
    .where('status', '=', 'refsucc')
    .returningAll()
    .executeTakeFirst();
  if (!reward) return;
  await reverse(tx, { kind: 'reward', subject: `reward:${reward.id}`, actorId: null });
  await addToTotals(tx, reward.referrerId, { earned: -reward.amount });
  tx.notify({ topic: 'loyalty', to: ['manage-office'] });
}

/** A claim counts towards its customer's turnover, and rewards their inviter, for as long as it is completed. */
export async function keepTurnoverAndRewards(
  tx: Tx,
  claim: ClaimRow,
  before: ClaimRow | null,
): Promise<void> {
  const { userId, number, baseValue, marginValue } = claim;
  if (userId === null) return;
  if (before?.status === 'completed') {
    await addToTotals(tx, userId, { turnover: -before.baseValue, completed: -1 });
    await takeRewardBack(tx, claim);
  }
  if (claim.status !== 'completed') return;
  const { referrerId } = await addToTotals(tx, userId, { turnover: baseValue, completed: 1 });
  if (referrerId === null || mailboxOf(claim.email) === mailboxOf(await emailOf(tx.db, referrerId))) return;
  await bookReward(tx, { referrerId, inviteeId: userId, claimNumber: number, marginValue });
}
