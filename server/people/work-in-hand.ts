import { reaches } from '#shared/accounts/branch-ties';
import { may, type Permission, type Post } from '#shared/accounts/permissions';
import { openStatuses } from '#shared/claims/status';
import { findOpenShift } from '../desk/shifts';
import type { View } from '../office/transact';
import { conflict } from '../refusal';

/**
 * Refuses a post in which a person could not finish what they hold. It is not let go for them: a till has to be
 * counted, and the money of a taken claim may be on its way.
 */
export async function requireWorkWithin(
  view: View,
  { id, email }: { id: number; email: string },
  post: Post,
): Promise<void> {
  const isBeyond = (permission: Permission, { branchId }: { branchId: number | null }): boolean =>
    !may(post, permission) || !reaches(post, branchId);

  const shift = await findOpenShift(view, 'cashierId', id);
  if (shift && isBeyond('work-till', shift)) {
    throw conflict('work_in_hand', {
      ru: `У ${email} открыта смена в кассе «${shift.tillName}». Сначала закройте её.`,
      en: `${email} has a shift open at the till "${shift.tillName}". Close it first.`,
    });
  }

  const { db } = view;
  const claims = await db
    .selectFrom('claims')
    .select(['number', 'branchId'])
    .where('status', 'in', openStatuses)
    .where('takenBy', '=', id)
    .execute();
  const numbers = claims.filter((claim) => isBeyond('settle-claims', claim)).map(({ number }) => number);
  if (numbers.length > 0) {
    throw conflict('work_in_hand', {
      ru: `У ${email} в работе заявки: ${numbers.join(', ')}. Сначала завершите или отпустите их.`,
      en: `${email} has taken claims: ${numbers.join(', ')}. Finish or release them first.`,
    });
  }

  const refunds = await db
    .selectFrom('receipts')
    .select('branchId')
    .where('state', '=', 'unmatched')
    .where('takenBy', '=', id)
    .execute();
  if (refunds.some((refund) => isBeyond('settle-claims', refund))) {
    throw conflict('work_in_hand', {
      ru: `${email} возвращает деньги без заявки. Сначала завершите или отпустите этот возврат.`,
      en: `${email} is sending unmatched money back. Finish or release that refund first.`,
    });
  }
}
