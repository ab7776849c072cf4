import type { Conversation } from '#shared/chat/calls';
import { readPage } from '../db/paging';
import type { Handlers } from '../http/handler';
import type { View } from '../office/transact';
import { conflict, notFound } from '../refusal';
import { addMessage, changeConversation, countUnreadChats, markRead, readMessages } from './messages';
import type { ConversationRow } from './tables';

const NO_SUCH_CONVERSATION = { ru: 'Такого диалога нет', en: 'There is no such conversation' };

async function findConversation({ db }: View, id: number): Promise<ConversationRow> {
  const row = await db.selectFrom('conversations').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound(NO_SUCH_CONVERSATION);
  return row;
}

async function present({ db }: View, ids: number[]): Promise<Conversation[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('conversations as c')
    .innerJoin('messages', 'messages.id', 'c.lastMessageId')
    .leftJoin('users', 'users.id', 'c.userId')
    .leftJoin('claims', 'claims.number', 'c.claimNumber')
    .leftJoin('customers', 'customers.userId', 'c.userId')
    .select(['customers.id as ofAccount', 'claims.customerId as ofClaim'])
    .select(['c.id', 'c.status', 'c.ownsClaim', 'c.staffUnread as unread', 'users.email'])
    .select(['claims.uuid', 'claims.number', 'messages.side', 'messages.text', 'messages.at'])
    .where('c.id', 'in', ids)
    .orderBy('c.lastMessageId', 'desc')
    .execute();
  return rows.map(({ uuid, number, ownsClaim, side, text, at, ofAccount, ofClaim, ...conversation }) => ({
    ...conversation,
    claim: uuid && number ? { uuid, number, owned: ownsClaim } : null,
    customerId: ofAccount ?? (ownsClaim ? ofClaim : null),
    last: { side, text, at },
  }));
}

async function readConversation(view: View, id: number): Promise<Conversation> {
  const [conversation] = await present(view, [id]);
  if (!conversation) throw notFound(NO_SUCH_CONVERSATION);
  return conversation;
}

export const inboxHandlers = {
  'desk.chats': async ({ view, query }) => {
    const { count, results } = await readPage(
      view.db
        .selectFrom('conversations')
        .select('id')
        .where('status', '=', query.status)
        // One whose messages have been deleted keeps its row.
        .where('lastMessageId', '>', 0)
        .orderBy('lastMessageId', 'desc'),
      query,
    );
    const ids = results.map(({ id }) => id);
    return { count, results: await present(view, ids) };
  },

  'desk.unreadChats': async ({ view }) => ({ unread: await countUnreadChats(view) }),

  'desk.chat': ({ view, params }) => readConversation(view, params.id),

  'desk.chatMessages': async ({ view, params, query }) =>
    readMessages(view, (await findConversation(view, params.id)).id, 'staff', query),

  'desk.answerChat': async ({ tx, user, params, body: { text } }) => {
    const answer = { side: 'staff', staffId: user.id, text, claimNumber: null } as const;
    const message = await addMessage(tx, await findConversation(tx, params.id), answer);
    return { ...message, staffEmail: user.email };
  },

  'desk.markChatRead': ({ service, params, body }) =>
    service.transact(async (tx) => {
      await markRead(tx, await findConversation(tx, params.id), 'staff', body.messageId);
      return {};
    }),

  'desk.closeChat': ({ service, params }) =>
    service.transact(async (tx) => {
      const conversation = await findConversation(tx, params.id);
      if (conversation.staffUnread > 0) {
        throw conflict('wrong_status', {
          ru: 'В диалоге есть непрочитанные сообщения',
          en: 'The conversation has unread messages',
        });
      }
      await changeConversation(tx, conversation, { status: 'closed' });
      return readConversation(tx, params.id);
    }),
} satisfies Handlers;
