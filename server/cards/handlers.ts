import type { SavedCard } from '#shared/cards/calls';
import { maskAccount, maskName } from '#shared/requisites/mask';
import type { Handlers } from '../http/handler';
import type { View } from '../office/transact';
import { notFound } from '../refusal';
import { detailsOf, NO_SUCH_CARD, saveCard } from './cards';
import type { CardRow } from './tables';

function presentCard({ office, key }: View, card: CardRow): SavedCard {
  const { id, currency, label } = card;
  const { account, holder, memo } = detailsOf(key, card);
  const bank = (office.currencies.get(currency)?.requisite === 'phone' && memo) || undefined;
  return { id, currency, label, account: maskAccount(account), holder: holder && maskName(holder), bank };
}

export const cardHandlers = {
  'cards.list': async ({ view, user }) => {
    const cards = view.db.selectFrom('cards').selectAll().where('userId', '=', user.id).orderBy('id', 'desc');
    return (await cards.execute()).map((card) => presentCard(view, card));
  },

  'cards.save': ({ service, user, body }) =>
    service.transact(async (tx) => presentCard(tx, await saveCard(tx, user.id, body))),

  'cards.rename': ({ service, user, params, body }) =>
    service.transact(async (tx) => {
      const card = await tx.db
        .updateTable('cards')
        .set({ label: body.label, memo: tx.key.seal(body.memo) ?? undefined })
        .where('id', '=', params.id)
        .where('userId', '=', user.id)
        .returningAll()
        .executeTakeFirst();
      return card ? presentCard(tx, card) : notFound(NO_SUCH_CARD);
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
