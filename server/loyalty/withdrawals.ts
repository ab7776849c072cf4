import type { AuditAction } from '#shared/audit/actions';
import type { Movement } from '#shared/loyalty/referral-calls';
import { BASE_SCALE, toDecimal, toMinor, type Decimal } from '#shared/money/amount';
import { whole } from '#shared/money/fraction';
import { maskAccount } from '#shared/requisites/mask';
import { emailOf } from '../accounts/accounts';
import { audit } from '../audit/audit';
import { refuseBlocked } from '../blocks/blocks';
import { currencyOf, amountText, steppedAmountIn } from '../catalogue/currencies';
import { memoIn } from '../catalogue/money-accounts';
import { payableAccount } from '../claims/payout-details';
import { refuseIfTaken } from '../claims/take';
import { DAY_SECONDS } from '../clock';
import type { User } from '../http/caller';
import { moneyAccount, poolOf } from '../ledger/accounts';
import { payingAccountId } from '../ledger/money-accounts';
import { requireAvailable } from '../ledger/pools';
import { move, post } from '../ledger/post';
import { ALL_REWARDS, refuseIfUnchecked } from '../ledger/unchecked';
import { spendLimit } from '../limits/limits';
import { nextNumber } from '../office/numbers';
import type { CurrencyRow, Office } from '../office/office';
import type { Tx } from '../office/transact';
import { conflict, invalid, notFound } from '../refusal';
import { addToTotals, memberOf, referralBalanceOf } from './members';
import { fromBase, onRail, payoutCurrencies, rewardCurrency } from './reward-currency';
import type { WithdrawalRow } from './tables';

const WITHDRAWALS = { max: 20, seconds: DAY_SECONDS };

export function leastWithdrawal({ settings }: Office, currency: CurrencyRow): bigint {
  return fromBase(currency, whole(toMinor(settings.minWithdrawal, BASE_SCALE)));
}

export function presentWithdrawal(office: Office, withdrawal: WithdrawalRow): Movement {
  const { id, status, currency, payout, account, note, createdAt } = withdrawal;
  const amount = toDecimal(payout, currencyOf(office, currency).scale);
  return { id, status, amount, currency, party: maskAccount(account), note, createdAt };
}

async function recordStep(
  tx: Tx,
  withdrawal: WithdrawalRow,
  action: AuditAction,
  actorId: number,
): Promise<Movement> {
  const shown = presentWithdrawal(tx.office, withdrawal);
  const { amount, currency, note } = shown;
  await audit(tx, {
    actorId,
    action,
    subject: `withdrawal:${withdrawal.id}`,
    details: { amount, currency, note },
  });
  tx.notify({ topic: 'loyalty', to: ['manage-office'] });
  return shown;
}

export async function withdraw(
  tx: Tx,
  user: User,
  wish: { amount: Decimal; currency?: string; account: string; memo?: string },
): Promise<Movement> {
  const kept = await rewardCurrency(tx);
  const rail = payoutCurrencies(tx.office, kept).find(({ code }) => code === (wish.currency ?? kept.code));
  if (!rail)
    throw invalid('currency', {
      ru: 'В этой валюте вывести нельзя',
      en: 'A withdrawal cannot be paid in this currency',
    });
  const payout = steppedAmountIn(rail, 'amount', wish.amount);
  const amount = onRail(payout, rail, kept);
  if (onRail(amount, kept, rail) !== payout) {
    const step = amountText(kept.step, kept);
    throw invalid('amount', { ru: `Сумма должна быть кратна ${step}`, en: `Must be a multiple of ${step}` });
  }
  const memo = memoIn(rail, 'memo', wish.memo);
  const account = await payableAccount(tx, rail, 'account', wish.account, memo);
  await refuseBlocked(tx, [user.email, account]);

  const least = leastWithdrawal(tx.office, kept);
  if (amount < least)
    throw invalid('amount', {
      ru: `Не меньше ${amountText(least, kept)}`,
      en: `At least ${amountText(least, kept)}`,
    });
  const member = await memberOf(tx, user.id);
  const available = referralBalanceOf(member) - member.held;
  if (amount > available) {
    const most = amountText(available > 0n ? available : 0n, kept);
    throw invalid('amount', { ru: `Доступно только ${most}`, en: `Only ${most} is available` });
  }
  await spendLimit(tx, { key: `withdrawals:${user.id}`, ...WITHDRAWALS });

  const withdrawal = await tx.db
    .insertInto('withdrawals')
    .values({
      id: await nextNumber(tx, 'withdrawals'),
      userId: user.id,
      status: 'wdwait',
      amount,
      currency: rail.code,
      payout,
      account,
      memo: memo || null,
      createdAt: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await addToTotals(tx, user.id, { held: amount });
  return recordStep(tx, withdrawal, 'withdrawal.requested', user.id);
}

async function findWaiting(tx: Tx, id: number): Promise<WithdrawalRow> {
  const withdrawal = await tx.db
    .selectFrom('withdrawals')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!withdrawal) throw notFound({ ru: 'Такого вывода нет', en: 'There is no such withdrawal' });
  if (withdrawal.status !== 'wdwait') {
    throw conflict('wrong_status', {
      ru: 'По этому выводу уже есть решение',
      en: 'This withdrawal is already decided',
    });
  }
  await refuseIfUnchecked(tx, 'withdrawal', id);
  return withdrawal;
}

async function change(
  tx: Tx,
  withdrawal: WithdrawalRow,
  changes: Partial<Pick<WithdrawalRow, 'status' | 'note' | 'takenBy'>>,
): Promise<WithdrawalRow> {
  await tx.db.updateTable('withdrawals').set(changes).where('id', '=', withdrawal.id).execute();
  return { ...withdrawal, ...changes };
}

/** Asked at the take as well, so that a manager hears of an obstacle before the money has left. */
async function findPayable(tx: Tx, id: number, actorId: number): Promise<WithdrawalRow> {
  const withdrawal = await findWaiting(tx, id);
  const { userId, amount, currency, payout, account } = withdrawal;
  refuseIfTaken(withdrawal, actorId);
  await refuseIfUnchecked(tx, 'rewards', ALL_REWARDS);
  // Whoever took it before the entry was made may have sent the money, and must be able to record that.
  if (withdrawal.takenBy === null) await refuseBlocked(tx, [await emailOf(tx.db, userId), account]);
  if (amount > referralBalanceOf(await memberOf(tx, userId))) {
    throw conflict('insufficient_balance', {
      ru: 'Часть вознаграждений отозвана, и баланса на этот вывод уже не хватает. Отклоните его.',
      en: 'Rewards have been taken back, and the balance no longer covers this withdrawal. Reject it.',
    });
  }
  await requireAvailable(tx, poolOf(currencyOf(tx.office, currency), null), payout);
  return withdrawal;
}

export async function takeWithdrawal(tx: Tx, id: number, actorId: number): Promise<Movement> {
  const withdrawal = await findPayable(tx, id, actorId);
  if (withdrawal.takenBy === actorId) return presentWithdrawal(tx.office, withdrawal);
  return recordStep(tx, await change(tx, withdrawal, { takenBy: actorId }), 'withdrawal.taken', actorId);
}

export async function releaseWithdrawal(tx: Tx, id: number, actorId: number): Promise<Movement> {
  const withdrawal = await findWaiting(tx, id);
  if (withdrawal.takenBy === null) return presentWithdrawal(tx.office, withdrawal);
  return recordStep(tx, await change(tx, withdrawal, { takenBy: null }), 'withdrawal.released', actorId);
}

export async function payWithdrawal(
  tx: Tx,
  id: number,
  { reference, accountId }: { reference: string; accountId?: number },
  actorId: number,
): Promise<Movement> {
  const payable = await findPayable(tx, id, actorId);
  const withdrawal = await change(tx, payable, { status: 'wdsucc', note: reference, takenBy: actorId });
  const { userId, amount, currency, payout } = withdrawal;
  const payer = moneyAccount(await payingAccountId(tx, { currency, amount: payout, accountId }));
  await addToTotals(tx, userId, { held: -amount, withdrawn: amount });
  // The debt is in the reward currency, and the money may leave by another rail.
  await post(tx, { kind: 'withdrawal', subject: `withdrawal:${id}`, actorId }, [
    ...move(amount, (await rewardCurrency(tx)).code, 'rewards', 'referrers'),
    ...move(payout, currency, payer, 'rewards'),
  ]);
  return recordStep(tx, withdrawal, 'withdrawal.paid', actorId);
}

export async function rejectWithdrawal(
  tx: Tx,
  id: number,
  reason: string,
  actorId: number,
): Promise<Movement> {
  const waiting = await findWaiting(tx, id);
  refuseIfTaken(waiting, actorId);
  const withdrawal = await change(tx, waiting, { status: 'wdfail', note: reason, takenBy: actorId });
  await addToTotals(tx, withdrawal.userId, { held: -withdrawal.amount });
  return recordStep(tx, withdrawal, 'withdrawal.rejected', actorId);
}
