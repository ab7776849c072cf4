import type { Migration } from '../migration';

export const signIn: Migration = ({ id, sortable }) => `
  create table bulletins (
    id ${id},
    at ${sortable} not null,
    wording text not null,
    "toldTo" text not null default '',
    attempts integer not null default 0,
    "dueAt" ${sortable}
  );
  create index bulletins_due on bulletins ("dueAt") where "dueAt" is not null;

  create table "unreadBulletins" (
    "userId" integer not null references users (id) on delete cascade,
    "bulletinId" integer not null references bulletins (id) on delete cascade,
    primary key ("userId", "bulletinId")
  );

  create table "secondFactors" (
    "userId" integer primary key references users (id) on delete cascade,
    secret text not null,
    "enrolledAt" ${sortable},
    "lastStep" integer not null default 0,
    "recoveryDigests" text not null default ''
  );

  create table "approvalRequests" (
    id ${id},
    "cashierId" integer not null references users (id),
    "branchId" integer,
    purpose text not null,
    shown text not null,
    note text not null,
    state text not null,
    "expiresAt" ${sortable} not null,
    "managerId" integer references users (id),
    answer text not null default '',
    "approvalId" integer
  );
  create index approvals_by_purpose on approvals ("cashierId", purpose);

  alter table receipts add column "attachedBy" integer references users (id);
  alter table "paymentLines" add column "addedBy" integer references users (id);
  alter table "apiKeys" add column "madeBy" integer references users (id);
  update "apiKeys" set "madeBy" =
    (select max("actorId") from audit where subject = 'key:' || "apiKeys".id and action = 'key.made');
`;
