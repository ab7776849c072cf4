import { may } from '#shared/accounts/permissions';
import type { Reversal } from '#shared/desk/calls';
import type { TillDocument } from '#shared/desk/schemas';
import { spendApproval } from '../desk/approvals/approvals';
import { firstDocumentAfter } from '../desk/documents';
import { lastDocumentId } from '../desk/joint-receipts';
import { shiftOf } from '../desk/shifts';
import type { User } from '../http/caller';
import type { Tx } from '../office/transact';
import { conflict, notFound } from '../refusal';
import { onBehalfOf } from './actor';
import { reverseClaim } from './corrections';
import { NO_SUCH_CLAIM } from './find';
import { onOneReceipt } from './visits';

/** A manager's reversal of a claim, which a cashier can ask for where all of its money is in their own till. */
export async function reverseVisit(
  tx: Tx,
  claimNumber: number,
  { approvalId, ...undoing }: Omit<Reversal, 'alongWith'>,
  user: User,
): Promise<TillDocument> {
  const claim = await tx.db
    .selectFrom('claims')
    .select(['uuid', 'depositAccount', 'payoutAccount'])
    .where('number', '=', claimNumber)
    .executeTakeFirst();
  if (!claim) throw notFound(NO_SUCH_CLAIM);
  if (claim.depositAccount !== null || claim.payoutAccount !== null) {
    throw conflict('wrong_status', {
      ru: 'Заявку с переводом сторнирует управляющий на её странице',
      en: "A manager reverses a claim with a transfer on the claim's page",
    });
  }
  const managerId = await spendApproval(tx, user, { kind: 'visit_reversal', claimNumber }, approvalId);
  const before = await lastDocumentId(tx);
  await onOneReceipt(tx, () => reverseClaim(tx, claim.uuid, onBehalfOf(managerId, 'supervise'), undoing));

  const tills = await tx.db.selectFrom('tillDocuments').select('tillId').where('id', '>', before).execute();
  const own = may(user, 'supervise') ? undefined : await shiftOf(tx, user.id);
  if (own && tills.some(({ tillId }) => tillId !== own.tillId)) {
    throw conflict('wrong_till', {
      ru: 'Бронь сторнируют в той кассе, где её обслужили',
      en: 'A booking is reversed at the till that served it',
    });
  }
  return firstDocumentAfter(tx, before);
}
