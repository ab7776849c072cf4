import type { RefundRequest } from '#shared/claims/calls';
import { emailOf } from '../accounts/accounts';
import { findBlock, refuseBlocked } from '../blocks/blocks';
import { currencyOf } from '../catalogue/currencies';
import { memoIn } from '../catalogue/money-accounts';
import type { Tx, View } from '../office/transact';
import { Refusal } from '../refusal';
import { payableAccount } from './payout-details';
import type { ClaimRow } from './tables';

/** The block list's entry that names the claim's customer or payout account. */
export async function blockOn(view: View, claim: ClaimRow): ReturnType<typeof findBlock> {
  const accountEmail = claim.userId === null ? null : await emailOf(view.db, claim.userId);
  return findBlock(view, [claim.email, accountEmail, claim.payoutAccount]);
}

/** An approved identity check answers the entries that were on the list by then. */
async function listedSinceCheck(view: View, claim: ClaimRow): Promise<boolean> {
  const block = await blockOn(view, claim);
  if (!block) return false;
  const approval = await view.db
    .selectFrom('verifications')
    .select('updatedAt')
    .where('claimNumber', '=', claim.number)
    .where('state', '=', 'approved')
    .executeTakeFirst();
  return !approval || block.createdAt > approval.updatedAt;
}

/** Whether the block list stands against the money that the claim is about to send. A listed customer still gets their own money back. */
export async function isStopped(view: View, claim: ClaimRow): Promise<boolean> {
  if (claim.status === 'refund_due') return (await findBlock(view, [claim.refundAccount])) !== undefined;
  return claim.status === 'received' && (await listedSinceCheck(view, claim));
}

/** What the block list changes in a claim that nobody is sending: a payout waits for a check, and a refund for another account. */
export async function stopping(tx: Tx, claim: ClaimRow): Promise<Partial<ClaimRow> | null> {
  if (!(await isStopped(tx, claim))) return null;
  return claim.status === 'refund_due'
    ? { refundAccount: null }
    : { status: await tx.hooks.statusOnceFunded(tx, claim) };
}

/** Where a refund may go, in its canonical spelling. Cash goes to no account. */
export async function refundColumns(
  view: View,
  code: string,
  where: RefundRequest,
): Promise<Pick<ClaimRow, 'refundAccount' | 'refundMemo'>> {
  const currency = currencyOf(view.office, code);
  if (where.account === undefined || currency.kind === 'cash')
    return { refundAccount: null, refundMemo: null };
  const memo = memoIn(currency, 'memo', where.memo);
  const account = await payableAccount(view, currency, 'account', where.account, memo);
  await refuseBlocked(view, [account]);
  return { refundAccount: account, refundMemo: memo || null };
}

/** An account that passed when the job was taken may have been paid since, so that much can always be recorded. */
export async function requireRecordable(
  view: View,
  job: { takenBy: number | null; refundAccount: string | null },
  account: string | undefined,
): Promise<void> {
  if (job.takenBy !== null && account === job.refundAccount) return;
  if (!(await findBlock(view, [account]))) return;
  throw new Refusal(403, 'blocked', {
    ru: 'Эти реквизиты в чёрном списке: не отправляйте на них деньги. Если они уже ушли, управляющий снимет запись на время, чтобы вы учли возврат.',
    en: 'This account is on the block list: send it nothing. If the money has already left, a manager lifts the entry while you record it.',
  });
}
