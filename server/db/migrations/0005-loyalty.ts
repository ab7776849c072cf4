import type { Migration } from '../migration';

export const loyalty: Migration = ({ id, sortable }) => `
  create table members (
    "userId" integer primary key references users (id),
    code text not null unique,
    "referrerId" integer references users (id),
    turnover bigint not null default 0,
    completed integer not null default 0,
    invited integer not null default 0,
    earned bigint not null default 0,
    withdrawn bigint not null default 0,
    held bigint not null default 0
  );
  create table rewards (
    id ${id},
    "referrerId" integer not null references users (id),
    "inviteeId" integer not null references users (id),
    "claimNumber" integer references claims (number),
    status text not null,
    amount bigint not null check (amount > 0),
    day ${sortable} not null,
    "createdAt" ${sortable} not null
  );
  create index rewards_by_referrer on rewards ("referrerId", status, id);
  create index rewards_by_day on rewards ("referrerId", day);
  create index rewards_by_claim on rewards ("claimNumber");
  create unique index rewards_once on rewards ("claimNumber") where status = 'refsucc';
  create table withdrawals (
    id ${id},
    "userId" integer not null references users (id),
    status text not null,
    amount bigint not null check (amount > 0),
    currency text not null references currencies (code),
    payout bigint not null check (payout > 0),
    account text not null,
    note text,
    "takenBy" integer references users (id),
    "createdAt" ${sortable} not null
  );
  create index withdrawals_by_user on withdrawals ("userId", id);
  create index withdrawals_by_status on withdrawals (status, id);

  create table promocodes (
    id ${id},
    code ${sortable} not null unique,
    value text not null,
    "startsAt" ${sortable},
    "endsAt" ${sortable},
    "totalCap" integer,
    "customerCap" integer,
    directions json not null,
    listed boolean not null,
    enabled boolean not null,
    used integer not null default 0
  );
  alter table claims add column discount text not null default '0';
  alter table claims add column promocode ${sortable};
  alter table claims add column "promocodeLost" boolean not null default false;
  create index claims_by_promocode_email on claims (email, promocode) where promocode is not null;
  create index claims_by_promocode_user on claims ("userId", promocode) where promocode is not null;

  create table contests (
    id ${id},
    title text not null,
    "titleEn" text not null,
    prize text not null,
    "prizeEn" text not null,
    places integer not null,
    "minValue" bigint not null,
    "startsAt" ${sortable} not null,
    "endsAt" ${sortable} not null,
    "drawnAt" ${sortable},
    shown boolean not null,
    entries integer not null default 0
  );
  create table "contestEntries" (
    "claimNumber" integer primary key references claims (number),
    "contestId" integer not null references contests (id),
    "userId" integer references users (id),
    email text not null
  );
  create index contest_entries_in_order on "contestEntries" ("contestId", "claimNumber");
  create index contest_entries_by_user on "contestEntries" ("userId", "contestId") where "userId" is not null;
  create table "contestWinners" (
    "contestId" integer not null references contests (id),
    place integer not null,
    "claimNumber" integer references claims (number),
    email text not null,
    ticket integer not null,
    tickets integer not null,
    primary key ("contestId", place)
  );
`;
