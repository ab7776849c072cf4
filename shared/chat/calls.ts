import { z } from 'zod';
import { defineCalls } from '../api/call';
import { empty, id, idParam, pageOf, pageQuery, paragraphs, time } from '../api/fields';
import { claimParams } from '../claims/schemas';
import { MAX_MESSAGE_LENGTH } from './rules';

const side = z.enum(['customer', 'staff']);
export type Side = z.infer<typeof side>;

const message = z.object({
  id,
  side,
  text: z.string(),
  at: time,
  /** The claim from whose page it was written. */
  claimNumber: z.int().nullable(),
  /** Who answered. Only staff are told. */
  staffEmail: z.string().nullable().optional(),
});
export type Message = z.infer<typeof message>;

const conversationStatus = z.enum(['open', 'closed']);

const conversation = z.object({
  id,
  status: conversationStatus,
  /** Null for a guest. */
  email: z.string().nullable(),
  /** The last claim asked about. Anyone with its link may ask; `owned` says that the writer proved it theirs. */
  claim: z.object({ uuid: z.string(), number: z.int(), owned: z.boolean() }).nullable(),
  /** The record of the account, or of a claim that a guest proved theirs. */
  customerId: id.nullish(),
  unread: z.int(),
  last: message.pick({ side: true, text: true, at: true }),
});
export type Conversation = z.infer<typeof conversation>;

const draft = z.object({ text: paragraphs(MAX_MESSAGE_LENGTH).min(1) });
/** The newest message that was on the screen. Any that came after it stay unread. */
const seen = z.object({ messageId: id });
const unread = z.object({ unread: z.int() });
const conversationParams = z.object({ id: idParam });

const sending = {
  method: 'POST',
  idempotency: 'optional',
  status: 201,
  body: draft,
  reply: message,
} as const;

/**
 * A customer has one conversation. A guest's is named by `X-Chat-Secret`: 32 random bytes in base64url,
 * which the guest's program makes up and keeps.
 */
export const chatCalls = defineCalls({
  'chat.unread': {
    method: 'GET',
    path: '/chat/',
    summary: 'How many answers the caller has not read. A guest is known by X-Chat-Secret.',
    access: 'visitor',
    reply: unread,
  },
  'chat.messages': {
    method: 'GET',
    path: '/chat/messages/',
    summary: "The caller's conversation with the staff",
    access: 'visitor',
    query: pageQuery,
    reply: pageOf(message),
  },
  'chat.send': {
    ...sending,
    path: '/chat/messages/',
    summary:
      'Write to the staff. A guest makes up an X-Chat-Secret, 32 random bytes in base64url, and keeps it.',
    access: 'visitor',
  },
  'chat.sendAboutClaim': {
    ...sending,
    path: '/chat/claims/{uuid}/messages/',
    summary: 'Write to the staff, and tie the conversation to a claim',
    access: 'visitor',
    params: claimParams,
  },
  'chat.markRead': {
    method: 'POST',
    path: '/chat/read/',
    summary: 'Mark the answers up to a message as read',
    access: 'visitor',
    body: seen,
    reply: empty,
  },
  'desk.chats': {
    method: 'GET',
    path: '/desk/chats/',
    summary: 'The conversations, by their latest message',
    access: 'answer-chats',
    query: pageQuery.extend({ status: conversationStatus.default('open') }),
    reply: pageOf(conversation),
  },
  'desk.unreadChats': {
    method: 'GET',
    path: '/desk/chats/unread/',
    summary: 'How many conversations have messages that no one has read',
    access: 'answer-chats',
    reply: unread,
  },
  'desk.chat': {
    method: 'GET',
    path: '/desk/chats/{id}/',
    summary: 'One conversation',
    access: 'answer-chats',
    params: conversationParams,
    reply: conversation,
  },
  'desk.chatMessages': {
    method: 'GET',
    path: '/desk/chats/{id}/messages/',
    summary: "A conversation's messages",
    access: 'answer-chats',
    params: conversationParams,
    query: pageQuery,
    reply: pageOf(message),
  },
  'desk.answerChat': {
    ...sending,
    path: '/desk/chats/{id}/messages/',
    summary: 'Answer a customer',
    access: 'answer-chats',
    params: conversationParams,
  },
  'desk.markChatRead': {
    method: 'POST',
    path: '/desk/chats/{id}/read/',
    summary: "Mark a customer's messages up to one as read, for all staff",
    access: 'answer-chats',
    params: conversationParams,
    body: seen,
    reply: empty,
  },
  'desk.closeChat': {
    method: 'POST',
    path: '/desk/chats/{id}/close/',
    summary: 'Put a conversation away, unless it has unread messages. A new message opens it again.',
    access: 'answer-chats',
    params: conversationParams,
    reply: conversation,
  },
});
