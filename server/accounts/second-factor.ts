import type { Selectable } from 'kysely';
import type { Localized } from '#shared/i18n/language';
import { audit } from '../audit/audit';
import type { Tables } from '../db/tables';
import type { User } from '../http/caller';
import { checkLimit, resetLimit, spendLimit } from '../limits/limits';
import type { Tx, View } from '../office/transact';
import { Refusal } from '../refusal';
import { plainCode, typableCode } from './codes';
import { otpLimits } from './limits';
import { stepOf } from './totp';

const RECOVERY_CODES = 10;

export type FactorRow = Selectable<Tables['secondFactors']>;

const WRONG_CODE: Localized = {
  ru: 'Код не подошёл. Проверьте цифры и часы на телефоне.',
  en: "This code does not work. Check its digits, and the phone's clock.",
};
const USED_CODE: Localized = {
  ru: 'Этот код уже использован. Дождитесь следующего.',
  en: 'This code has already been used. Wait for the next one.',
};
const NO_CODE: Localized = {
  ru: 'Введите код из приложения-аутентификатора или резервный код',
  en: 'Enter the code from the authenticator app, or a recovery code',
};

/** The account's factor, whether it is confirmed or still being set up. */
export function findFactor({ db }: View, userId: number): Promise<FactorRow | undefined> {
  return db.selectFrom('secondFactors').selectAll().where('userId', '=', userId).executeTakeFirst();
}

export async function isEnrolled(view: View, userId: number): Promise<boolean> {
  return Boolean((await findFactor(view, userId))?.enrolledAt);
}

export async function mustEnrol(view: View, { id, staff }: Pick<User, 'id' | 'staff'>): Promise<boolean> {
  return staff !== null && view.office.settings.staffOtpRequired && !(await isEnrolled(view, id));
}

export function recoveryDigestsOf({ recoveryDigests }: FactorRow): string[] {
  return recoveryDigests.split(' ').filter(Boolean);
}

export async function changeFactor(tx: Tx, userId: number, columns: Partial<FactorRow>): Promise<void> {
  await tx.db.updateTable('secondFactors').set(columns).where('userId', '=', userId).execute();
}

function digestOf({ key }: View, recoveryCode: string): string {
  return key.digest('recovery code', plainCode(recoveryCode));
}

/** The earlier ones stop working. */
export async function issueRecoveryCodes(tx: Tx, userId: number): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODES }, typableCode);
  await changeFactor(tx, userId, { recoveryDigests: codes.map((code) => digestOf(tx, code)).join(' ') });
  return codes;
}

/** Uses up a code of the authenticator, and all the earlier ones with it. Returns what is wrong with it, if anything. */
export async function spendCode(tx: Tx, factor: FactorRow, typed: string): Promise<Localized | null> {
  const limits = otpLimits(factor.userId);
  for (const limit of limits) await checkLimit(tx, limit);
  const step = await stepOf(tx.key.unseal(factor.secret), typed, tx.now);
  if (step !== null && step > factor.lastStep) {
    await changeFactor(tx, factor.userId, { lastStep: step });
    return null;
  }
  for (const limit of limits) await spendLimit(tx, limit);
  return step === null ? WRONG_CODE : USED_CODE;
}

/** It is too long to guess, so it works even when someone else's wrong codes have used up the limit. */
async function spendRecoveryCode(tx: Tx, factor: FactorRow, typed: string): Promise<boolean> {
  const [digests, shown] = [recoveryDigestsOf(factor), digestOf(tx, typed)];
  if (!digests.includes(shown)) return false;
  const { userId } = factor;
  await changeFactor(tx, userId, { recoveryDigests: digests.filter((digest) => digest !== shown).join(' ') });
  await audit(tx, { actorId: userId, action: 'account.recovery_code_used', subject: `user:${userId}` });
  return true;
}

/**
 * The second half of every way in, for someone whose password has just matched: null if the account has no second
 * factor, or `otp` is good and now used up. Return the refusal and do not throw it, so that the guess stays counted.
 * `status` is 400 for a caller who is signed in, since a 401 would put their own login in doubt.
 */
export async function checkSecondFactor(
  tx: Tx,
  userId: number,
  otp: string | null | undefined,
  status: 400 | 401,
): Promise<Refusal | null> {
  const factor = await findFactor(tx, userId);
  if (!factor?.enrolledAt) return null;
  if (!otp) return new Refusal(status, 'otp_required', NO_CODE, { fields: { otp: [NO_CODE] } });
  if (await spendRecoveryCode(tx, factor, otp)) return null;
  const problem = await spendCode(tx, factor, otp);
  const code = status === 401 ? 'invalid_credentials' : 'invalid';
  return problem && new Refusal(status, code, problem, { fields: { otp: [problem] } });
}

/** Returns whether the account had a confirmed one. */
export async function removeFactor(tx: Tx, userId: number, actorId: number | null): Promise<boolean> {
  const removed = await tx.db
    .deleteFrom('secondFactors')
    .where('userId', '=', userId)
    .returning('enrolledAt')
    .executeTakeFirst();
  for (const limit of otpLimits(userId)) await resetLimit(tx, limit);
  if (!removed?.enrolledAt) return false;
  const action = actorId === userId ? 'account.factor_off' : 'account.factor_cleared';
  await audit(tx, { actorId, action, subject: `user:${userId}` });
  tx.notify({ topic: 'access', to: [`user:${userId}`] });
  return true;
}
