import { reaches } from '#shared/accounts/branch-ties';
import { may } from '#shared/accounts/permissions';
import { FAR_FROM_BASE, isNearBase } from '#shared/desk/special-rate';
import { findAccount } from '../../accounts/accounts';
import { passwordMatches } from '../../accounts/passwords';
import { checkSecondFactor, mustEnrol } from '../../accounts/second-factor';
import { audit } from '../../audit/audit';
import type { Request } from '../../http/handler';
import { checkLimit, spendLimit, type Limit } from '../../limits/limits';
import { forbidden, invalid, type Refusal } from '../../refusal';
import { baseRateOf } from '../deals';
import { giveApproval, notOwnApprover, purposeOf } from './approvals';
import { branchOf } from './particulars';

const GUESSES = { max: 5, seconds: 15 * 60 };

/** A manager types their password at the cashier's desk. It starts no login: all that remains is this approval. */
export async function approveAtDesk({
  service,
  view,
  user: cashier,
  body: { email, password, otp, action },
}: Request<'desk.approve'>): Promise<{ id: number } | Refusal> {
  if (action.kind === 'rate' && !isNearBase(action.rate, await baseRateOf(view, action)))
    throw invalid('action.rate', FAR_FROM_BASE);
  const limit: Limit = { key: `approval:${cashier.id}`, ...GUESSES };
  await checkLimit(view, limit);
  const account = await findAccount(view, email);
  const manager = may(account, 'approve') ? account : undefined;
  const matches = await passwordMatches(manager?.passwordHash, password);

  return service.transact(async (tx) => {
    // Again, since other guesses were being checked at the same time.
    await checkLimit(tx, limit);
    const purpose = purposeOf(tx, action);
    async function countGuess(refusal: Refusal): Promise<Refusal> {
      await spendLimit(tx, limit);
      await audit(tx, {
        actorId: cashier.id,
        action: 'approval.refused',
        subject: `user:${cashier.id}`,
        details: { purpose },
      });
      return refusal;
    }
    // Not a 401, which would put the cashier's own login in doubt.
    if (!manager || !matches)
      return countGuess(
        invalid('password', {
          ru: 'Неверная почта или пароль управляющего',
          en: "Wrong manager's e-mail or password",
        }),
      );
    if (action.kind === 'sending' && manager.id === cashier.id) return notOwnApprover();
    if (!reaches(manager, await branchOf(tx, cashier.id, action)))
      return invalid('email', {
        ru: 'Этот управляющий работает в другом отделении',
        en: 'This manager works in another branch',
      });
    if (await mustEnrol(tx, manager)) {
      return forbidden({
        ru: 'Этому управляющему сначала нужно включить вход по коду',
        en: 'This manager has to turn on two-step sign-in first',
      });
    }
    const wrongCode = await checkSecondFactor(tx, manager.id, otp, 400);
    if (wrongCode) return otp ? countGuess(wrongCode) : wrongCode;
    return giveApproval(tx, { cashierId: cashier.id, managerId: manager.id, purpose });
  });
}
