import type { Reversal } from '#shared/desk/calls';
import type { TillDocument } from '#shared/desk/schemas';
import { currencyOf } from '../catalogue/currencies';
import type { User } from '../http/caller';
import { tillAccount } from '../ledger/accounts';
import { balanceOf } from '../ledger/pools';
import { reverse } from '../ledger/post';
import type { Tx } from '../office/transact';
import { conflict, notFound } from '../refusal';
import { spendApproval } from './approvals';
import { dealSubject } from './audit-deal';
import { documentAbout } from './documents';
import { shiftOf } from './shifts';
import type { DealRow } from './tables';

async function refuseOverdraft(tx: Tx, { tillId, branchId, from, give }: DealRow): Promise<void> {
  if (give <= (await balanceOf(tx, tillAccount({ id: tillId, branchId }), from))) return;
  const { asset } = currencyOf(tx.office, from);
  throw conflict('till_overdrawn', {
    ru: `По учёту в кассе не хватает ${asset}: сторно уведёт её в минус`,
    en: `By the books the till has too little ${asset}: the reversal would take it below zero`,
  });
}

/** The cash goes back through the till that made the deal, even below zero unless `overdraw` is false. */
export async function reverseDeal(
  tx: Tx,
  dealId: number,
  { reason: note, approvalId, overdraw = true }: Reversal,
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
  if (!overdraw) await refuseOverdraft(tx, deal);
  const reversal = {
    reversedAt: tx.now,
    reversalApprovedBy: await spendApproval(tx, user, { kind: 'reversal', dealId }, approvalId),
  };
  await reverse(tx, { kind: 'deal', subject: dealSubject(deal), actorId: user.id, note });
  await tx.db.updateTable('deals').set(reversal).where('id', '=', dealId).execute();
  for (const effect of tx.hooks.dealEffects) {
    await effect(tx, { ...deal, ...reversal }, { event: 'reversed', actorId: user.id, note });
  }
  return documentAbout(tx, dealSubject(deal), deal.tillId);
}
