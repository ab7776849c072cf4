import type { Generated, Selectable } from 'kysely';
import type { Conversation, Side } from '#shared/chat/calls';
import type { Time } from '../clock';

export interface ChatTables {
  /** One for each account and for each guest's secret. */
  conversations: {
    id: Generated<number>;
    userId: number | null;
    /** A digest of the guest's secret. */
    guestKey: string | null;
    status: Conversation['status'];
    claimNumber: number | null;
    ownsClaim: boolean;
    customerUnread: number;
    staffUnread: number;
    lastMessageId: number;
  };
  messages: {
    id: Generated<number>;
    conversationId: number;
    side: Side;
    staffId: number | null;
    claimNumber: number | null;
    text: string;
    at: Time;
  };
}

declare module '../db/tables' {
  interface Tables extends ChatTables {}
}

export type ConversationRow = Selectable<ChatTables['conversations']>;
