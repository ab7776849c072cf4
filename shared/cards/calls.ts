import { z } from 'zod';
import { defineCalls } from '../api/call';
import { currencyCode, empty, id, idParam, line } from '../api/fields';
import { payoutDetails } from '../claims/schemas';

/** A saved card, wallet or other account. A claim names it by `cardId`. */
const card = z.object({
  id,
  currency: z.string(),
  label: z.string(),
  /** Masked, like `holder`. */
  account: z.string(),
  holder: z.string().nullable(),
  /** The memo of a phone number. No other memo is read back. */
  bank: z.string().optional(),
});
export type SavedCard = z.infer<typeof card>;

const label = line(60);
const newCard = payoutDetails.extend({ currency: currencyCode, label: label.optional() });
export type NewCard = z.infer<typeof newCard>;

const params = z.object({ id: idParam });

export const cardCalls = defineCalls({
  'cards.list': {
    method: 'GET',
    path: '/users/me/cards/',
    summary: 'Saved cards and wallets, masked',
    access: 'user',
    reply: z.array(card),
  },
  'cards.save': {
    method: 'POST',
    path: '/users/me/cards/',
    summary: 'Save a card or wallet; saving it again updates it',
    access: 'user',
    status: 201,
    body: newCard,
    reply: card,
  },
  'cards.rename': {
    method: 'PATCH',
    path: '/users/me/cards/{id}/',
    summary: 'Rename a saved card, or change its memo',
    access: 'user',
    params,
    body: z.object({ label, memo: payoutDetails.shape.memo }),
    reply: card,
  },
  'cards.remove': {
    method: 'DELETE',
    path: '/users/me/cards/{id}/',
    summary: 'Forget a saved card',
    access: 'user',
    params,
    reply: empty,
  },
});
