import { openStatuses } from '#shared/claims/status';
import type { Localized } from '#shared/i18n/language';
import { sum } from '#shared/money/amount';
import { amountText } from '../catalogue/currencies';
import { referralBalanceOf } from '../loyalty/members';
import { rewardCurrency } from '../loyalty/reward-currency';
import { leastWithdrawal } from '../loyalty/withdrawals';
import type { View } from '../office/transact';
import type { Holdings } from './holdings';

const MOST_NAMED = 10;

async function isOrWasStaff({ db }: View, { userIds }: Holdings): Promise<boolean> {
  const staff = db.selectFrom('users').select('id').where('id', 'in', userIds).where('staff', 'is not', null);
  const appointments = db
    .selectFrom('audit')
    .select('id')
    .where(
      'subject',
      'in',
      userIds.map((id) => `user:${id}`),
    )
    .where('action', 'in', ['staff.right_set', 'account.manager_appointed']);
  return (await staff.unionAll(appointments).execute()).length > 0;
}

/** The referral rewards that they are owed, if any. Too little to withdraw could never be paid, so it stops no erasure. */
export async function rewardsOwed(
  view: View,
  { userIds }: Holdings,
): Promise<{ text: string; payable: boolean } | undefined> {
  const members = await view.db
    .selectFrom('members')
    .selectAll()
    .where('userId', 'in', userIds)
    .whereRef('earned', '>', 'withdrawn')
    .execute();
  if (members.length === 0) return undefined;
  const currency = await rewardCurrency(view);
  const balances = members.map(referralBalanceOf);
  const least = leastWithdrawal(view.office, currency);
  return {
    text: amountText(sum(balances), currency),
    payable: balances.some((balance) => balance - (balance % currency.step) >= (least || 1n)),
  };
}

/** Why these details cannot be erased now: the office still needs them to pay somebody, or to say who did its work. */
export async function obstaclesTo(view: View, held: Holdings): Promise<Localized[]> {
  const { db } = view;
  // A guest has one chat for all their claims, whatever address each was made with.
  const talkedOf = db.selectFrom('messages').select('claimNumber').where('conversationId', 'in', held.chats);
  const open = await db
    .selectFrom('claims')
    .select('number')
    .where((eb) => eb('number', 'in', held.claims).or('number', 'in', talkedOf))
    .where((eb) => eb('status', 'in', openStatuses).or('frozen', '=', true))
    .orderBy('number')
    .limit(MOST_NAMED)
    .execute();
  const numbers = open.map(({ number }) => number).join(', ');
  const payments = db.selectFrom('receipts').select('id').where('id', 'in', held.payments);
  const lines = db.selectFrom('paymentLines').select('id').where('id', 'in', held.lines);
  const withdrawals = db.selectFrom('withdrawals').select('id').where('id', 'in', held.withdrawals);
  const causes: [unknown, Localized][] = [
    [
      await isOrWasStaff(view, held),
      {
        ru: 'Это аккаунт сотрудника, нынешнего или бывшего: его называют кассовые документы и журнал действий.',
        en: 'This is the account of present or former staff, whom till papers and the audit log name.',
      },
    ],
    [
      numbers,
      {
        ru: `Есть открытые или замороженные заявки: № ${numbers}.`,
        en: `Claims are open or frozen: no. ${numbers}.`,
      },
    ],
    [
      await payments.where('state', '=', 'unmatched').executeTakeFirst(),
      {
        ru: 'Среди неопознанных поступлений есть деньги этого клиента. Сначала верните их.',
        en: "Some of the unmatched money is this customer's. Refund it first.",
      },
    ],
    [
      await lines
        .where((eb) => eb('state', 'in', ['confirming', 'unexplained']).or('alarm', 'is not', null))
        .executeTakeFirst(),
      {
        ru: 'Платёж, похожий на платёж этого клиента, ещё не разобран. Откройте «Платежи».',
        en: "A payment that seems to be this customer's is still to be explained. See Payments.",
      },
    ],
    [
      await withdrawals.where('status', '=', 'wdwait').executeTakeFirst(),
      {
        ru: 'Клиент ждёт вывода вознаграждения. Сначала выплатите или отклоните его.',
        en: 'A withdrawal of their rewards is waiting. Pay or reject it first.',
      },
    ],
    [
      (await rewardsOwed(view, held))?.payable,
      {
        ru: 'Обменник должен клиенту вознаграждение за приглашения. Пусть он сначала выведет его.',
        en: 'The office owes the customer referral rewards. Have them withdraw those first.',
      },
    ],
  ];
  return causes.flatMap(([holds, cause]) => (holds ? cause : []));
}
