import type { Reversal } from '#shared/desk/calls';
import type { TillDocument } from '#shared/desk/schemas';
import type { User } from '../http/caller';
import { reverse } from '../ledger/post';
import type { Tx } from '../office/transact';
import { conflict, notFound } from '../refusal';
import { spendApproval } from './approvals';
import { dealSubject } from './audit-deal';
import { documentAbout } from './documents';
import { shiftOf } from './shifts';

export async function reverseDeal(
  tx: Tx,
  dealId: number,
  { reason: note, approvalId, overdraw }: Reversal,
  user: User,
): Promise<TillDocument> {
  const deal = await tx.db.selectFrom('deals').selectAll().where('id', '=', dealId).executeTakeFirst();
  if (!deal) throw notFound({ ru: 'Такой сделки нет', en: 'There is no such deal' });
  if (deal.reversedAt) {
    throw conflict('wrong_status', {
      ru: 'Эта сделка уже сторнирована',
      en: 'This deal is already reversed',
    });
  }
  if (user.staff !== 'manager' && (await shiftOf(tx, user.id)).tillId !== deal.tillId) {
    throw conflict('wrong_till', {
      ru: 'Сделку сторнируют в той кассе, где она прошла',
      en: 'A deal is reversed at the till that made it',
    });
  }
  const reversal = {
    reversedAt: tx.now,
    reversalApprovedBy: await spendApproval(tx, user, { kind: 'reversal', dealId }, approvalId),
  };
  await reverse(tx, { kind: 'deal', subject: dealSubject(deal), actorId: user.id, note }, overdraw);
  await tx.db.updateTable('deals').set(reversal).where('id', '=', dealId).execute();
  for (const effect of tx.hooks.dealEffects) {
    await effect(tx, { ...deal, ...reversal }, { event: 'reversed', actorId: user.id, note });
  }
  return documentAbout(tx, dealSubject(deal), deal.tillId);
}
