import { openStatuses } from '#shared/claims/status';
import type { Localized } from '#shared/i18n/language';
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

/** Why these details cannot be erased now: the office still needs them to pay somebody, or to say who did its work. */
export async function obstaclesTo(view: View, held: Holdings): Promise<Localized[]> {
  const { db } = view;
  const open = await db
    .selectFrom('claims')
    .select('number')
    .where('number', 'in', held.claims)
    .where((eb) => eb('status', 'in', openStatuses).or('frozen', '=', true))
    .orderBy('number')
    .limit(MOST_NAMED)
    .execute();
  const numbers = open.map(({ number }) => number).join(', ');
  const payments = db.selectFrom('receipts').select('id').where('id', 'in', held.payments);
  const lines = db.selectFrom('paymentLines').select('id').where('id', 'in', held.lines);
  const members = db.selectFrom('members').select('userId').where('userId', 'in', held.userIds);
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
      await members.whereRef('earned', '>', 'withdrawn').executeTakeFirst(),
      {
        ru: 'Обменник должен клиенту вознаграждение за приглашения. Сначала выплатите его.',
        en: 'The office owes the customer referral rewards. Pay them out first.',
      },
    ],
  ];
  return causes.flatMap(([holds, cause]) => (holds ? cause : []));
}
