import { may } from '#shared/accounts/permissions';
import type { Approvable, Sending } from '#shared/desk/approval-calls';
import { trimmed } from '#shared/money/amount';
import { maskAccount } from '#shared/requisites/mask';
import { audit } from '../../audit/audit';
import { horizon, later } from '../../clock';
import type { User } from '../../http/caller';
import type { Tx, View } from '../../office/transact';
import { Refusal } from '../../refusal';

const APPROVAL_TTL_SECONDS = 5 * 60;

function purposeOfSending({ key }: View, sending: Sending): string {
  const { of, number, revision, amount, currency, account, holder, memo } = sending;
  const what = { payout: 'pay out claim', refund: 'refund claim', unmatched: 'return payment' }[of];
  const rest = key.digest('sending', JSON.stringify([revision, account, holder, memo]));
  return `${what} ${number}: ${trimmed(amount)} ${currency}${account ? ` to ${maskAccount(account)}` : ''} (${rest})`;
}

/** Equal only for actions with the same figures. The audit log shows it, so it has no full account number. */
export function purposeOf(view: View, action: Approvable): string {
  if (action.kind === 'sending') return purposeOfSending(view, action);
  if (action.kind === 'reversal')
    return `reverse deal ${[action.dealId, ...(action.alongWith ?? [])].join(', ')}`;
  if (action.kind === 'visit_reversal') return `reverse claim ${action.claimNumber}`;
  const { from, to, give, rate } = action;
  return `exchange ${trimmed(give)} ${from} for ${to} at ${trimmed(rate.in)}:${trimmed(rate.out)}`;
}

export function notOwnApprover(): Refusal {
  const detail = { ru: 'Подтвердить должен другой управляющий', en: 'Another manager has to approve this' };
  return new Refusal(403, 'forbidden', detail);
}

export async function giveApproval(
  tx: Tx,
  { cashierId, managerId, purpose }: { cashierId: number; managerId: number; purpose: string },
): Promise<{ id: number }> {
  await audit(tx, {
    actorId: managerId,
    action: 'approval.given',
    subject: `user:${cashierId}`,
    details: { purpose },
  });
  return tx.db
    .insertInto('approvals')
    .values({ cashierId, managerId, purpose, expiresAt: later(tx.now, APPROVAL_TTL_SECONDS), used: false })
    .returning('id')
    .executeTakeFirstOrThrow();
}

/** Uses up the approval of exactly this action, and returns the manager who gave it. A manager approves their own. */
export async function spendApproval(
  tx: Tx,
  user: User,
  action: Exclude<Approvable, Sending>,
  approvalId: number | undefined,
): Promise<number> {
  if (may(user, 'approve')) return user.id;
  const approval =
    approvalId &&
    (await tx.db
      .updateTable('approvals')
      .set({ used: true })
      .where('id', '=', approvalId)
      .where('cashierId', '=', user.id)
      .where('purpose', '=', purposeOf(tx, action))
      .where('expiresAt', '>', tx.now)
      .where('expiresAt', '<=', horizon(tx.now, APPROVAL_TTL_SECONDS))
      .where('used', '=', false)
      .returning('managerId')
      .executeTakeFirst());
  if (approval) return approval.managerId;
  throw new Refusal(403, 'approval_required', {
    ru: 'Нужно подтверждение управляющего',
    en: "This needs a manager's approval",
  });
}

/** A bank may take days, so the approval of a sending has no time limit. It ends when its figures change or it is recorded. */
export async function isApproved(view: View, cashierId: number, sending: Sending): Promise<boolean> {
  const approval = await view.db
    .selectFrom('approvals')
    .select('id')
    .where('cashierId', '=', cashierId)
    .where('purpose', '=', purposeOf(view, sending))
    .executeTakeFirst();
  return approval !== undefined;
}
