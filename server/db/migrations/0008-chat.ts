import type { Migration } from '../migration';

export const chat: Migration = ({ id, sortable }) => `
  create table conversations (
    id ${id},
    "userId" integer unique references users (id),
    "guestKey" text unique,
    status text not null,
    "claimNumber" integer references claims (number),
    "ownsClaim" boolean not null,
    "customerUnread" integer not null,
    "staffUnread" integer not null,
    "lastMessageId" integer not null,
    check (("userId" is null) <> ("guestKey" is null))
  );
  create index conversations_by_status on conversations (status, "lastMessageId");
  create index conversations_unread on conversations ("staffUnread") where "staffUnread" > 0;

  create table messages (
    id ${id},
    "conversationId" integer not null references conversations (id),
    side text not null,
    "staffId" integer references users (id),
    "claimNumber" integer references claims (number),
    text text not null,
    at ${sortable} not null
  );
  create index messages_by_conversation on messages ("conversationId", id);
`;
