import { readPage } from '../db/paging';
import type { Handlers } from '../http/handler';
import { notFound } from '../refusal';
import { endLogin } from './logins';

export const loginHandlers = {
  'users.logins': async ({ view, caller, user, query }) => {
    const logins = view.db
      .selectFrom('logins')
      .select(['id', 'device', 'address', 'createdAt', 'refreshedAt'])
      .where('userId', '=', user.id)
      .where('expiresAt', '>', view.now)
      .orderBy('createdAt', 'desc')
      .orderBy('id');
    const { count, results } = await readPage(logins, query);
    return { count, results: results.map((login) => ({ ...login, current: login.id === caller.login?.id })) };
  },

  'users.endLogin': ({ service, user, params }) =>
    service.transact(async (tx) => {
      const login = await tx.db
        .selectFrom('logins')
        .select('id')
        .where('id', '=', params.id)
        .where('userId', '=', user.id)
        .executeTakeFirst();
      if (!login) throw notFound({ ru: 'Этот сеанс уже завершён', en: 'This login has already ended' });
      await endLogin(tx, login.id);
      return {};
    }),
} satisfies Handlers;
