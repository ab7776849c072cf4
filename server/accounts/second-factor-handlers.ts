import { sql } from 'kysely';
import { audit } from '../audit/audit';
import { nameInFull, tellManagers } from '../bulletins/tell-managers';
import { contains } from '../db/contains';
import { readPage } from '../db/paging';
import { isStaffAccount } from '../http/caller';
import type { Handlers } from '../http/handler';
import { queueLetter } from '../mail/outbox';
import type { Tx } from '../office/transact';
import { conflict, forbidden, invalid, notFound, type Refusal } from '../refusal';
import { emailOf } from './accounts';
import { endLoginsOf } from './logins';
import { checkOwnPassword } from './own-password';
import {
  changeFactor,
  checkSecondFactor,
  findFactor,
  isEnrolled,
  issueRecoveryCodes,
  recoveryDigestsOf,
  removeFactor,
  spendCode,
} from './second-factor';
import { newSecret } from './totp';

function alreadyEnrolled(): Refusal {
  return conflict('already_enrolled', {
    ru: 'Вход по коду уже включён. Чтобы сменить телефон, сначала выключите его.',
    en: 'Two-step sign-in is already on. To move to another phone, turn it off first.',
  });
}

/** Whoever changes a second factor shows that they have it. */
async function checkOwnFactor(tx: Tx, userId: number, otp: string): Promise<Refusal | null> {
  if (await isEnrolled(tx, userId)) return checkSecondFactor(tx, userId, otp, 400);
  return conflict('not_enrolled', { ru: 'Вход по коду не включён', en: 'Two-step sign-in is not on' });
}

export const secondFactorHandlers = {
  'users.totp': async ({ view, user }) => {
    const factor = await findFactor(view, user.id);
    return {
      enrolledAt: factor?.enrolledAt ?? null,
      recoveryCodesLeft: factor ? recoveryDigestsOf(factor).length : 0,
      required: isStaffAccount(user) && view.office.settings.staffOtpRequired,
    };
  },

  'users.enrolTotp': async (request) => {
    const { user, body } = request;
    const withPassword = await checkOwnPassword(request, 'password', body.password);
    return withPassword(async (tx) => {
      if (await isEnrolled(tx, user.id)) return alreadyEnrolled();
      const { secret, uri } = await newSecret(tx.office.settings.name, user.email);
      const sealed = { secret: tx.key.seal(secret) };
      await tx.db
        .insertInto('secondFactors')
        .values({ userId: user.id, ...sealed })
        .onConflict((row) => row.column('userId').doUpdateSet(sealed))
        .execute();
      return { uri };
    });
  },

  'users.confirmTotp': ({ service, caller: { login, language }, user, body }) =>
    service.transact(async (tx) => {
      const factor = await findFactor(tx, user.id);
      if (factor?.enrolledAt) return alreadyEnrolled();
      if (!factor) return invalid('code', { ru: 'Начните настройку заново', en: 'Start the set-up again' });
      const problem = await spendCode(tx, factor, body.code);
      if (problem) return invalid('code', problem);
      await changeFactor(tx, user.id, { enrolledAt: tx.now });
      // They were opened with the password alone.
      await endLoginsOf(tx, user.id, login?.id);
      await audit(tx, { actorId: user.id, action: 'account.factor_on', subject: `user:${user.id}` });
      await queueLetter(tx, 'factor_on', user.email, language);
      return { recoveryCodes: await issueRecoveryCodes(tx, user.id) };
    }),

  'users.renewRecoveryCodes': async (request) => {
    const { user, body } = request;
    const withPassword = await checkOwnPassword(request, 'password', body.password);
    return withPassword(async (tx) => {
      const refusal = await checkOwnFactor(tx, user.id, body.otp);
      if (refusal) return refusal;
      await audit(tx, {
        actorId: user.id,
        action: 'account.recovery_codes_made',
        subject: `user:${user.id}`,
      });
      tx.notify({ topic: 'account', to: [`user:${user.id}`] });
      return { recoveryCodes: await issueRecoveryCodes(tx, user.id) };
    });
  },

  'users.turnOffTotp': async (request) => {
    const { user, caller, body } = request;
    const withPassword = await checkOwnPassword(request, 'password', body.password);
    return withPassword(async (tx) => {
      const refusal = await checkOwnFactor(tx, user.id, body.otp);
      if (refusal) return refusal;
      await removeFactor(tx, user.id, user.id);
      await queueLetter(tx, 'factor_off', user.email, caller.language);
      return {};
    });
  },

  'office.secondFactors': ({ view, query: { search = '', ...page } }) =>
    readPage(
      view.db
        .selectFrom('users')
        .leftJoin('secondFactors', 'secondFactors.userId', 'users.id')
        .select(['id', 'email', 'staff', 'enrolledAt'])
        .where((eb) => eb('staff', 'is not', null).or('enrolledAt', 'is not', null))
        .where(contains('email', search))
        .orderBy(sql`staff is null`)
        .orderBy('email'),
      page,
    ),

  'office.clearSecondFactor': ({ service, caller, user, params: { id } }) =>
    service.transact(async (tx) => {
      if (id === user.id) {
        throw forbidden({
          ru: 'Свой вход по коду выключают в настройках учётной записи',
          en: 'Turn off your own two-step sign-in in your account settings',
        });
      }
      if (!(await removeFactor(tx, id, user.id)))
        throw notFound({
          ru: 'У этого человека нет входа по коду',
          en: 'This person has no two-step sign-in',
        });
      // The lost phone may have been signed in.
      await endLoginsOf(tx, id);
      await queueLetter(tx, 'factor_off', await emailOf(tx.db, id), caller.language);
      const name = await nameInFull(tx.db, id);
      await tellManagers(tx, user.id, {
        title: { ru: 'Вход по коду сброшен', en: 'Two-step sign-in was cleared' },
        text: {
          ru: `${name} теперь входит по одному паролю.`,
          en: `${name} now signs in with the password alone.`,
        },
        path: '/office/safeguards',
      });
      return {};
    }),
} satisfies Handlers;
