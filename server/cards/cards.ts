import type { NewCard } from '#shared/cards/calls';
import type { NewClaim } from '#shared/claims/calls';
import { memoIn } from '../catalogue/money-accounts';
import { payableAccount } from '../claims/payout-details';
import { learnFromCard } from '../customers/online';
import type { User } from '../http/caller';
import type { Tx, View } from '../office/transact';
import { conflict, invalid } from '../refusal';
import type { OfficeKey } from '../sealing/office-key';
import type { CardRow } from './tables';

export const MAX_CARDS = 50;
export const NO_SUCH_CARD = { ru: 'Таких сохранённых реквизитов нет', en: 'There is no such saved card' };

export async function saveCard(tx: Tx, userId: number, card: NewCard): Promise<CardRow> {
  const currency = tx.office.currencies.get(card.currency);
  if (!currency || currency.kind === 'cash') {
    throw invalid('currency', {
      ru: 'Выберите валюту, которую выплачивают на карту, счёт или кошелёк',
      en: 'Choose a currency that is paid to a card, an account or a wallet',
    });
  }
  const memo = memoIn(currency, 'memo', card.memo);
  const account = await payableAccount(tx, currency, 'account', card.account, memo);
  const cards = await tx.db.selectFrom('cards').selectAll().where('userId', '=', userId).execute();
  const known = cards.find((one) => one.currency === currency.code && tx.key.unseal(one.account) === account);
  if (!known && cards.length >= MAX_CARDS) {
    throw conflict('too_many_cards', {
      ru: `Можно сохранить не больше ${MAX_CARDS} реквизитов. Удалите ненужные.`,
      en: `At most ${MAX_CARDS} cards can be saved. Remove one that you do not need.`,
    });
  }
  await learnFromCard(tx, userId, { account, holder: card.holder });
  // Saving a card again adds to what is known of it. The holder is only ever shown masked, so nobody retypes it.
  const details = {
    holder: card.holder ? tx.key.seal(card.holder) : known?.holder,
    memo: memo ? tx.key.seal(memo) : known?.memo,
    label: card.label || (known?.label ?? ''),
  };
  const saving = known
    ? tx.db.updateTable('cards').set(details).where('id', '=', known.id).returningAll()
    : tx.db
        .insertInto('cards')
        .values({ userId, currency: currency.code, account: tx.key.seal(account), ...details })
        .returningAll();
  return saving.executeTakeFirstOrThrow();
}

export function detailsOf(
  key: OfficeKey,
  card: CardRow,
): { account: string; holder: string | null; memo: string | null } {
  return { account: key.unseal(card.account), holder: key.unseal(card.holder), memo: key.unseal(card.memo) };
}

/** The new claim with the details of the saved card that it names filled in, so that a client need not know them. */
export async function withSavedCard(
  { db, key }: View,
  user: User | null,
  asked: NewClaim,
): Promise<NewClaim> {
  if (!asked.cardId) return asked;
  if (asked.payout) {
    throw invalid('cardId', {
      ru: 'Укажите либо сохранённые реквизиты, либо новые',
      en: 'Give either a saved card or payout details',
    });
  }
  const card =
    user &&
    (await db
      .selectFrom('cards')
      .selectAll()
      .where('id', '=', asked.cardId)
      .where('userId', '=', user.id)
      .where('currency', '=', asked.to)
      .executeTakeFirst());
  if (!card) throw invalid('cardId', NO_SUCH_CARD);
  const { account, holder, memo } = detailsOf(key, card);
  return { ...asked, payout: { account, holder: holder ?? undefined, memo: memo ?? undefined } };
}
