import type { Migration } from '../migration';

export const accounts: Migration = ({ id, sortable }) => `
  create index users_by_staff on users (staff) where staff is not null;
  create table codes (
    hash text primary key,
    purpose text not null,
    "userId" integer not null references users (id),
    "expiresAt" ${sortable} not null
  );
  create index codes_by_user on codes ("userId");

  create table cards (
    id ${id},
    "userId" integer not null references users (id),
    currency text not null references currencies (code) on delete cascade,
    account text not null,
    holder text,
    memo text,
    label text not null,
    unique ("userId", currency, account)
  );

  create table "mailServer" (
    host text not null,
    port integer not null,
    security text not null,
    username text not null,
    password text not null,
    sender text not null
  );
  create table letters (
    id ${id},
    kind text not null,
    recipient text not null,
    language text not null,
    "claimNumber" integer references claims (number),
    state text not null default 'waiting',
    attempts integer not null default 0,
    fault text,
    "createdAt" ${sortable} not null,
    "dueAt" ${sortable}
  );
  create index letters_by_due on letters ("dueAt") where "dueAt" is not null;
  create table "demoMailbox" (
    "letterId" integer primary key references letters (id) on delete cascade,
    content json not null
  );
`;
