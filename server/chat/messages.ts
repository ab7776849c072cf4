import { sql } from 'kysely';
import type { Page, PageQuery } from '#shared/api/fields';
import type { Message, Side } from '#shared/chat/calls';
import { countOf, readPage } from '../db/paging';
import type { Channel } from '../live/notices';
import type { Tx, View } from '../office/transact';
import type { ConversationRow } from './tables';

const unreadOf = { customer: 'customerUnread', staff: 'staffUnread' } as const;
const otherThan = { customer: 'staff', staff: 'customer' } as const;

export function addConversation(
  tx: Tx,
  customer: Pick<ConversationRow, 'userId' | 'guestKey'>,
): Promise<ConversationRow> {
  return tx.db
    .insertInto('conversations')
    .values({
      ...customer,
      status: 'open',
      ownsClaim: false,
      customerUnread: 0,
      staffUnread: 0,
      lastMessageId: 0,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Saves a change, and tells the staff and this one customer. */
export async function changeConversation(
  tx: Tx,
  { id, userId, guestKey }: ConversationRow,
  change: Partial<ConversationRow>,
): Promise<void> {
  await tx.db.updateTable('conversations').set(change).where('id', '=', id).execute();
  const customer: Channel = userId === null ? `chat:${guestKey}` : `user:${userId}`;
  tx.notify({ topic: 'chat', key: String(id), to: ['answer-chats', customer] });
}

export async function addMessage(
  tx: Tx,
  conversation: ConversationRow,
  { staffId, ...said }: Pick<Message, 'side' | 'text' | 'claimNumber'> & { staffId: number | null },
): Promise<Message> {
  const { id } = await tx.db
    .insertInto('messages')
    .values({ ...said, staffId, conversationId: conversation.id, at: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  const unread = unreadOf[otherThan[said.side]];
  await changeConversation(tx, conversation, {
    status: 'open',
    lastMessageId: id,
    [unread]: conversation[unread] + 1,
  });
  return { ...said, id, at: tx.now };
}

export async function markRead(
  tx: Tx,
  conversation: ConversationRow,
  reader: Side,
  messageId: number,
): Promise<void> {
  const later = await countOf(
    tx.db
      .selectFrom('messages')
      .where('conversationId', '=', conversation.id)
      .where('id', '>', messageId)
      .where('side', '=', otherThan[reader]),
  );
  const unread = unreadOf[reader];
  if (later < conversation[unread]) await changeConversation(tx, conversation, { [unread]: later });
}

export function readMessages(
  { db }: View,
  conversationId: number,
  reader: Side,
  query: PageQuery,
): Promise<Page<Message>> {
  return readPage(
    db
      .selectFrom('messages')
      .leftJoin('users', 'users.id', 'messages.staffId')
      .select(['messages.id', 'side', 'text', 'at', 'claimNumber'])
      .$if(reader === 'staff', (all) => all.select('users.email as staffEmail'))
      .where('conversationId', '=', conversationId)
      .orderBy('messages.id', 'desc'),
    query,
  );
}

/** The conversations that wait for staff. */
export function countUnreadChats({ db }: View): Promise<number> {
  // A literal, so that the partial index applies.
  return countOf(db.selectFrom('conversations').where('staffUnread', '>', sql.lit(0)));
}
