import { may } from '#shared/accounts/permissions';
import type { Reversal } from '#shared/desk/calls';
import { netCash } from '#shared/desk/net-cash';
import type { TillDocument } from '#shared/desk/schemas';
import type { User } from '../http/caller';
import { tillAccount } from '../ledger/accounts';
import { refuseOverdrawnTill, reverse } from '../ledger/post';
import type { Tx } from '../office/transact';
import { conflict, invalid, notFound } from '../refusal';
import { spendApproval } from './approvals/approvals';
import { dealSubject } from './audit-deal';
import { documentAbout, firstDocumentAfter } from './documents';
import { joinDocuments, lastDocumentId } from './joint-receipts';
import { shiftOf } from './shifts';
import type { DealRow } from './tables';

/** The deal, and the named ones of its receipt, in the order of their booking. */
async function withOthers(tx: Tx, deal: DealRow, others: number[]): Promise<DealRow[]> {
  if (others.length === 0) return [deal];
  const { joint } = await documentAbout(tx, dealSubject(deal), deal.tillId);
  if (!others.every((id) => joint?.parts.some((part) => part.deal?.id === id))) {
    throw invalid('alongWith', {
      ru: 'Эти сделки не с одного чека',
      en: 'These deals are not on one receipt',
    });
  }
  return tx.db
    .selectFrom('deals')
    .selectAll()
    .where('id', 'in', [deal.id, ...others])
    .orderBy('id')
    .execute();
}

export async function reverseDeal(
  tx: Tx,
  dealId: number,
  { reason: note, approvalId, overdraw, alongWith }: Reversal,
  user: User,
): Promise<TillDocument> {
  const deal = await tx.db.selectFrom('deals').selectAll().where('id', '=', dealId).executeTakeFirst();
  if (!deal) throw notFound({ ru: 'Такой сделки нет', en: 'There is no such deal' });
  const deals = await withOthers(tx, deal, alongWith ?? []);
  if (deals.some(({ reversedAt }) => reversedAt)) {
    throw conflict('wrong_status', {
      ru: 'Эта сделка уже сторнирована',
      en: 'This deal is already reversed',
    });
  }
  if (!may(user, 'supervise') && (await shiftOf(tx, user.id)).tillId !== deal.tillId) {
    throw conflict('wrong_till', {
      ru: 'Сделку сторнируют в той кассе, где она прошла',
      en: 'A deal is reversed at the till that made it',
    });
  }
  const reversal = {
    reversedAt: tx.now,
    reversalApprovedBy: await spendApproval(tx, user, { kind: 'reversal', dealId, alongWith }, approvalId),
  };
  const before = await lastDocumentId(tx);
  for (const each of deals) {
    await reverse(tx, { kind: 'deal', subject: dealSubject(each), actorId: user.id, note });
    await tx.db.updateTable('deals').set(reversal).where('id', '=', each.id).execute();
    for (const effect of tx.hooks.dealEffects) {
      await effect(tx, { ...each, ...reversal }, { event: 'reversed', actorId: user.id, note });
    }
  }
  if (overdraw === false) {
    const account = tillAccount({ id: deal.tillId, branchId: deal.branchId });
    const returned = [...netCash(deals)].map(([currency, net]) => ({ account, currency, amount: -net }));
    await refuseOverdrawnTill(tx, returned);
  }
  if (deals.length > 1) await joinDocuments(tx, before);
  return firstDocumentAfter(tx, before);
}
