import { reaches } from '#shared/accounts/branch-ties';
import { may } from '#shared/accounts/permissions';
import type { Approvable } from '#shared/desk/calls';
import { trimmed } from '#shared/money/amount';
import { findAccount } from '../accounts/accounts';
import { passwordMatches } from '../accounts/passwords';
import { audit } from '../audit/audit';
import { horizon, later } from '../clock';
import type { User } from '../http/caller';
import { checkLimit, spendLimit, type Limit } from '../limits/limits';
import type { Service } from '../office/service';
import type { Tx, View } from '../office/transact';
import { invalid, Refusal } from '../refusal';
import { findOpenShift } from './shifts';

const APPROVAL_TTL_SECONDS = 5 * 60;
const GUESSES = { max: 5, seconds: 15 * 60 };

interface Request {
  email: string;
  password: string;
  action: Approvable;
}

function purposeOf(action: Approvable): string {
  if (action.kind === 'reversal')
    return `reverse deal ${[action.dealId, ...(action.alongWith ?? [])].join(', ')}`;
  if (action.kind === 'visit_reversal') return `reverse claim ${action.claimNumber}`;
  const { from, to, give, rate } = action;
  return `exchange ${trimmed(give)} ${from} for ${to} at ${trimmed(rate.in)}:${trimmed(rate.out)}`;
}

/** A manager types their password at the cashier's desk. It starts no login: all that remains is this approval. */
export async function approve(
  service: Service,
  view: View,
  cashier: User,
  { email, password, action }: Request,
): Promise<{ id: number } | Refusal> {
  const limit: Limit = { key: `approval:${cashier.id}`, ...GUESSES };
  await checkLimit(view, limit);
  const account = await findAccount(view, email);
  const manager = may(account, 'approve') ? account : undefined;
  const matches = await passwordMatches(manager?.passwordHash, password);

  return service.transact(async (tx) => {
    // Again, since other guesses were being checked at the same time.
    await checkLimit(tx, limit);
    const purpose = purposeOf(action);
    const event = { subject: `user:${cashier.id}`, details: { purpose } } as const;
    if (!manager || !matches) {
      await spendLimit(tx, limit);
      await audit(tx, { ...event, actorId: cashier.id, action: 'approval.refused' });
      // Not a 401, which would put the cashier's own login in doubt.
      return invalid('password', {
        ru: 'Неверная почта или пароль управляющего',
        en: "Wrong manager's e-mail or password",
      });
    }
    if (!reaches(manager, (await findOpenShift(tx, 'cashierId', cashier.id))?.branchId ?? null)) {
      return invalid('email', {
        ru: 'Этот управляющий работает в другом отделении',
        en: 'This manager works at another branch',
      });
    }
    await audit(tx, { ...event, actorId: manager.id, action: 'approval.given' });
    const expiresAt = later(tx.now, APPROVAL_TTL_SECONDS);
    return tx.db
      .insertInto('approvals')
      .values({ cashierId: cashier.id, managerId: manager.id, purpose, expiresAt, used: false })
      .returning('id')
      .executeTakeFirstOrThrow();
  });
}

/** Uses up the approval of exactly this action, and returns the manager who gave it. A manager approves their own. */
export async function spendApproval(
  tx: Tx,
  user: User,
  action: Approvable,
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
      .where('purpose', '=', purposeOf(action))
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
