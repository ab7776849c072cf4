import type { Handlers } from '../http/handler';
import { resetLimit, spendLimit } from '../limits/limits';
import { queueLetter } from '../mail/outbox';
import { Refusal } from '../refusal';
import { activate, findAccount, setPassword } from './accounts';
import { ownerOfCode } from './codes';
import { guessLimits, letterLimits } from './limits';
import { checkOwnPassword } from './own-password';
import { hashPassword } from './passwords';

export const passwordHandlers = {
  'users.restore': ({ service, caller: { address, language }, body: { email } }) =>
    service.transact(async (tx) => {
      for (const limit of letterLimits('restore', email, address)) await spendLimit(tx, limit);
      if (await findAccount(tx, email)) await queueLetter(tx, 'restore', email, language);
      return {};
    }),

  'users.resetPassword': async ({ service, caller: { address, language }, params: { code }, body }) => {
    // First without the password, so that a guess costs no hashing.
    const known = await service.transact((tx) => ownerOfCode(tx, 'restore', code, address));
    if (known instanceof Refusal) return known;
    const passwordHash = await hashPassword(body.password);
    return service.transact(async (tx) => {
      const owner = await ownerOfCode(tx, 'restore', code, address);
      if (owner instanceof Refusal) return owner;
      await setPassword(tx, owner.id, passwordHash, { actorId: owner.id });
      // The code came by mail, which proves the address.
      await activate(tx, owner.id);
      // Whoever forgot a password has often used up their guesses at it.
      const [fromHere, fromAnywhere] = guessLimits(owner.email, address);
      for (const limit of [fromHere, fromAnywhere]) await resetLimit(tx, limit);
      await queueLetter(tx, 'password_changed', owner.email, language);
      return {};
    });
  },

  'users.changePassword': async (request) => {
    const {
      caller: { login, language },
      user,
      body,
    } = request;
    const withPassword = await checkOwnPassword(request, 'currentPassword', body.currentPassword);
    const passwordHash = await hashPassword(body.password);
    return withPassword(async (tx) => {
      await setPassword(tx, user.id, passwordHash, { actorId: user.id, keepLoginId: login?.id });
      await queueLetter(tx, 'password_changed', user.email, language);
      return {};
    });
  },
} satisfies Handlers;
