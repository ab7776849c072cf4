import { readPage } from '../db/paging';
import type { Handlers } from '../http/handler';
import { wordingOf } from './tell-managers';

export const bulletinHandlers = {
  'office.bulletins': async ({ view, user, caller: { language }, query }) => {
    const unread = view.db
      .selectFrom('unreadBulletins')
      .innerJoin('bulletins', 'bulletins.id', 'bulletinId')
      .select(['id', 'at', 'wording'])
      .where('userId', '=', user.id)
      .orderBy('id', 'desc');
    const { count, results } = await readPage(unread, query);
    return {
      count,
      results: results.map((row) => {
        const { title, text, path } = wordingOf(row);
        return { id: row.id, at: row.at, title: title[language], text: text[language], path };
      }),
    };
  },

  'office.dismissBulletin': ({ service, user, params }) =>
    service.transact(async (tx) => {
      await tx.db
        .deleteFrom('unreadBulletins')
        .where('userId', '=', user.id)
        .where('bulletinId', '=', params.id)
        .execute();
      tx.notify({ topic: 'health', key: 'bulletins', to: [`user:${user.id}`] });
      return {};
    }),
} satisfies Handlers;
