import type { Migration } from '../migration';

export const transitsAndRestores: Migration = ({ id, sortable }) => `
  create table transits (
    id ${id},
    "fromBranchId" integer not null references branches (id),
    "fromTillId" integer references tills (id),
    "toBranchId" integer not null references branches (id),
    "toTillId" integer references tills (id),
    state text not null,
    note text,
    "sentAt" ${sortable} not null,
    "sentBy" integer not null references users (id),
    "changedAt" ${sortable} not null,
    "changedBy" integer not null references users (id),
    reason text
  );
  create index transits_by_state on transits (state, "changedAt");
  create table "transitLines" (
    "transitId" integer not null references transits (id),
    currency text not null references currencies (code),
    amount bigint not null check (amount > 0),
    primary key ("transitId", currency)
  );

  alter table "tillDocuments" add column "customerName" text;
  alter table "tillDocuments" add column "customerDocument" text;

  create table "uncheckedMoney" (kind text not null, number integer not null, primary key (kind, number));
  create table "lostEvents" (
    id ${id},
    at ${sortable} not null,
    rank integer not null,
    action text not null,
    subject text not null,
    actor text,
    particulars text not null
  );
  create index lost_events_by_subject on "lostEvents" (subject);
`;
