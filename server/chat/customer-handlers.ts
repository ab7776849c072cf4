import type { Message } from '#shared/chat/calls';
import { findClaim } from '../claims/find';
import { owns } from '../claims/ownership';
import type { Caller } from '../http/caller';
import type { Handlers } from '../http/handler';
import { spendLimit } from '../limits/limits';
import type { Tx, View } from '../office/transact';
import { conflict, Refusal } from '../refusal';
import { guestKeyOf } from './guest-key';
import { addConversation, addMessage, changeConversation, markRead, readMessages } from './messages';
import type { ConversationRow } from './tables';

/** A hall's kiosks share one network address, so an address may do more than one person. */
const limits = {
  messages: { max: 20, seconds: 60 },
  messagesFromAddress: { max: 1000, seconds: 3600 },
  conversationsFromAddress: { max: 60, seconds: 3600 },
};

async function conversationOf({ db }: View, caller: Caller): Promise<ConversationRow | undefined> {
  const all = db.selectFrom('conversations').selectAll();
  if (caller.user) return all.where('userId', '=', caller.user.id).executeTakeFirst();
  const guestKey = guestKeyOf(caller);
  return guestKey ? all.where('guestKey', '=', guestKey).executeTakeFirst() : undefined;
}

async function beginConversation(tx: Tx, caller: Caller): Promise<ConversationRow> {
  const guestKey = guestKeyOf(caller);
  if (!caller.user && !guestKey) {
    throw new Refusal(400, 'chat_secret_required', {
      ru: 'Войдите или передайте заголовок X-Chat-Secret: 32 случайных байта в base64url',
      en: 'Sign in, or send an X-Chat-Secret header: 32 random bytes in base64url',
    });
  }
  await spendLimit(tx, { key: `chat-start:${caller.address}`, ...limits.conversationsFromAddress });
  return addConversation(tx, { userId: caller.user?.id ?? null, guestKey });
}

async function send(
  tx: Tx,
  caller: Caller,
  text: string,
  about?: Pick<ConversationRow, 'claimNumber' | 'ownsClaim'>,
): Promise<Message> {
  if (!Object.values(tx.office.settings.chat).some((slot) => slot?.kind === 'builtin')) {
    throw conflict('chat_off', { ru: 'Встроенный чат выключен', en: 'The built-in chat is turned off' });
  }
  const conversation = (await conversationOf(tx, caller)) ?? (await beginConversation(tx, caller));
  await spendLimit(tx, { key: `chat:${conversation.id}`, ...limits.messages });
  await spendLimit(tx, { key: `chat-from:${caller.address}`, ...limits.messagesFromAddress });
  if (about) await changeConversation(tx, conversation, about);
  const claimNumber = about?.claimNumber ?? null;
  return addMessage(tx, conversation, { side: 'customer', staffId: null, text, claimNumber });
}

export const chatHandlers = {
  'chat.unread': async ({ view, caller }) => ({
    unread: (await conversationOf(view, caller))?.customerUnread ?? 0,
  }),

  'chat.messages': async ({ view, caller, query }) => {
    const conversation = await conversationOf(view, caller);
    return conversation ? readMessages(view, conversation.id, 'customer', query) : { count: 0, results: [] };
  },

  'chat.send': ({ tx, caller, body }) => send(tx, caller, body.text),

  'chat.sendAboutClaim': async ({ service, tx, caller, params, body }) => {
    const claim = await findClaim(tx.db, params.uuid);
    const ownsClaim = owns(service.installation, caller, claim);
    return send(tx, caller, body.text, { claimNumber: claim.number, ownsClaim });
  },

  'chat.markRead': ({ service, caller, body }) =>
    service.transact(async (tx) => {
      const conversation = await conversationOf(tx, caller);
      if (conversation) await markRead(tx, conversation, 'customer', body.messageId);
      return {};
    }),
} satisfies Handlers;
