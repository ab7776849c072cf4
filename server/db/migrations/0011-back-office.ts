import type { Migration } from '../migration';

export const backOffice: Migration = ({ id, sortable }) => `
  create table "dailyTakings" (
    day ${sortable} not null,
    "from" text not null references currencies (code),
    "to" text not null references currencies (code),
    exchanges integer not null,
    turnover bigint not null,
    earnings bigint not null,
    primary key (day, "from", "to")
  );
  create table "takingDays" (subject text primary key, day text not null);
  create table "dailyCosts" (day ${sortable} primary key, bookings integer not null, cost bigint not null);

  create table bookings (
    id ${id},
    kind text not null,
    at ${sortable} not null,
    day text not null,
    "paidCurrency" text not null references currencies (code),
    "paidBranchId" integer references branches (id),
    paid bigint not null,
    "gotCurrency" text references currencies (code),
    "gotBranchId" integer references branches (id),
    got bigint not null,
    cost bigint not null,
    note text not null,
    "claimNumber" integer references claims (number),
    "reversedAt" ${sortable}
  );
  create table "lowMarks" (currency text primary key references currencies (code), amount bigint not null);

  alter table balances add column entries integer not null default 0;
  create index letters_of_each_state on letters (state, id);
  create index audit_by_time on audit (at, id);
  create index audit_by_action on audit (action, id);
  create index audit_by_actor on audit ("actorId", id) where "actorId" is not null;
`;
