import { permissionsOf } from '#shared/accounts/permissions';
import type { CallReply } from '#shared/api/table';
import { later } from '../clock';
import type { Handlers } from '../http/handler';
import { checkLimit, resetLimit, spendLimit } from '../limits/limits';
import type { Service } from '../office/service';
import type { View } from '../office/transact';
import { Refusal } from '../refusal';
import { findAccount } from './accounts';
import { deviceMark, markedDevice } from './device-marks';
import { guessLimits, knownDeviceLimits } from './limits';
import { endLogin, readRefreshToken, rotateLogin, startLogin, type LoginRow } from './logins';
import { passwordMatches } from './passwords';
import { checkSecondFactor } from './second-factor';
import { signToken, tokenNotValid } from './tokens';

async function tokensOf(
  { installation }: Service,
  { now, office }: View,
  login: LoginRow,
): Promise<CallReply<'token.refresh'>> {
  const token = { loginId: login.id, generation: login.generation };
  return {
    access: await signToken(
      installation,
      {
        ...token,
        use: 'access',
        expiresAt: later(now, office.settings.accessTtlSeconds),
      },
      now,
    ),
    refresh: await signToken(installation, { ...token, use: 'refresh', expiresAt: login.expiresAt }, now),
  };
}

export const tokenHandlers = {
  'token.obtain': async ({ service, view, caller, body: { email, password, otp } }) => {
    const { address, device } = caller;
    const user = await findAccount(view, email);
    const deviceId = markedDevice(service.installation, email, caller.deviceMark);
    const limits =
      user && deviceId ? knownDeviceLimits(deviceId, user.passwordHash) : guessLimits(email, address);
    for (const limit of limits) await checkLimit(view, limit);
    const matches = await passwordMatches(user?.passwordHash, password);

    const login = await service.transact(async (tx) => {
      // Again, since other guesses were being checked at the same time, and the password may have changed.
      for (const limit of limits) await checkLimit(tx, limit);
      const current = await findAccount(tx, email);
      if (matches && current && current.passwordHash === user?.passwordHash) {
        const wrongCode = await checkSecondFactor(tx, current.id, otp, 401);
        if (wrongCode) return wrongCode;
        await resetLimit(tx, limits[0]);
        return startLogin(tx, { userId: current.id, device, address });
      }
      for (const limit of limits) await spendLimit(tx, limit);
      return null;
    });
    if (login instanceof Refusal) return login;
    if (login) {
      const tokens = await tokensOf(service, view, login);
      return { ...tokens, deviceMark: deviceMark(service.installation, email, deviceId) };
    }
    return new Refusal(401, 'invalid_credentials', {
      ru: 'Неверная почта или пароль',
      en: 'Wrong e-mail or password',
    });
  },

  'token.refresh': async ({ service, view, caller, body }) => {
    const token = await readRefreshToken(service, body.refresh);
    const login = await service.transact((tx) => rotateLogin(tx, token, caller.idempotencyKey));
    return login ? tokensOf(service, view, login) : tokenNotValid();
  },

  'token.blacklist': async ({ service, body }) => {
    const token = await readRefreshToken(service, body.refresh);
    await service.transact((tx) => endLogin(tx, token.loginId));
    return {};
  },

  'users.me': async ({ user: { withheldRole, ...user } }) => ({
    ...user,
    staff: withheldRole ?? user.staff,
    ...(withheldRole && { mustEnrol: true }),
    email: { email: user.email },
    permissions: [...permissionsOf(user)],
  }),
} satisfies Handlers;
