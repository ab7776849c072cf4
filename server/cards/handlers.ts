import type { SavedCard } from '#shared/cards/calls';
import { maskAccount, maskName } from '#shared/requisites/mask';
import type { Handlers } from '../http/handler';
import type { Office } from '../office/office';
import { notFound } from '../refusal';
import { NO_SUCH_CARD, saveCard } from './cards';
import type { CardRow } from './tables';

function presentCard(office: Office, { id, currency, label, account, holder, memo }: CardRow): SavedCard {
  const bank = (office.currencies.get(currency)?.requisite === 'phone' && memo) || undefined;
  return { id, currency, label, account: maskAccount(account), holder: holder && maskName(holder), bank };
}

export const cardHandlers = {
  'cards.list': async ({ view, user }) => {
    const cards = view.db.selectFrom('cards').selectAll().where('userId', '=', user.id).orderBy('id', 'desc');
    return (await cards.execute()).map((card) => presentCard(view.office, card));
  },

  'cards.save': ({ service, user, body }) =>
    service.transact(async (tx) => presentCard(tx.office, await saveCard(tx, user.id, body))),

  'cards.rename': ({ service, user, params, body }) =>
    service.transact(async (tx) => {
      const card = await tx.db
        .updateTable('cards')
        .set(body)
        .where('id', '=', params.id)
        .where('userId', '=', user.id)
        .returningAll()
        .executeTakeFirst();
      return card ? presentCard(tx.office, card) : notFound(NO_SUCH_CARD);
    }),

  'cards.remove': ({ service, user, params }) =>
    service.transact(async (tx) => {
      const card = await tx.db
        .deleteFrom('cards')
        .where('id', '=', params.id)
        .where('userId', '=', user.id)
        .returning('id')
        .executeTakeFirst();
      return card ? {} : notFound(NO_SUCH_CARD);
    }),
} satisfies Handlers;
