import type { Handlers } from '../http/handler';
import { checkLimit, spendLimit } from '../limits/limits';
import { queueLetter } from '../mail/outbox';
import { conflict, Refusal } from '../refusal';
import { activate, createAccount, findAccount } from './accounts';
import { ownerOfCode } from './codes';
import { letterLimits } from './limits';
import { hashPassword } from './passwords';

export const signUpHandlers = {
  // A taken address costs the same work and gets the same answer. Only its owner is told, by letter.
  'users.signUp': async ({ service, view, caller: { address, language }, body }) => {
    const { email, password } = body;
    const referrer = body.referrer ?? undefined;
    await view.hooks.findReferrer(view.db, referrer);
    const limits = letterLimits('sign-up', email, address);
    for (const limit of limits) await checkLimit(view, limit);
    const passwordHash = await hashPassword(password);
    return service.transact(async (tx) => {
      for (const limit of limits) await spendLimit(tx, limit);
      const taken = await findAccount(tx, email);
      if (!taken) {
        const { id } = await createAccount(tx, { email, passwordHash, activated: false, staff: null });
        await tx.hooks.enrol(tx, id, referrer);
      }
      await queueLetter(tx, taken ? 'already_registered' : 'activation', email, language);
      return {};
    });
  },

  'users.activate': ({ service, caller, params }) =>
    service.transact(async (tx) => {
      const owner = await ownerOfCode(tx, 'activation', params.code, caller.address);
      if (owner instanceof Refusal) return owner;
      await activate(tx, owner.id);
      return {};
    }),

  'users.reactivate': ({ service, caller: { address, language }, user }) =>
    service.transact(async (tx) => {
      if (user.activated) {
        throw conflict('already_activated', {
          ru: 'Почта уже подтверждена',
          en: 'The address is already confirmed',
        });
      }
      for (const limit of letterLimits('activation', user.email, address)) await spendLimit(tx, limit);
      await queueLetter(tx, 'activation', user.email, language);
      return {};
    }),
} satisfies Handlers;
