import type { Migration } from '../migration';

export const rates: Migration = ({ sortable }) => `
  alter table directions add column "ttlSeconds" integer;
  alter table directions add column source json;
  alter table directions add column "freshUntil" ${sortable};
  alter table directions add column pause text;
  alter table directions add column "heldRate" json;
  create index directions_by_freshness on directions ("freshUntil");

  create table feeds (
    id ${sortable} primary key,
    kind text not null,
    url text not null,
    enabled boolean not null,
    "pollSeconds" integer not null,
    "staleSeconds" integer not null,
    "nextPollAt" ${sortable} not null,
    "notBefore" ${sortable},
    failures integer not null,
    error json,
    "asOf" ${sortable},
    "fetchedAt" ${sortable},
    rates json not null
  );

  create table "rateHistory" (
    "from" text not null,
    "to" text not null,
    at ${sortable} not null,
    "in" text not null,
    "out" text not null,
    primary key ("from", "to", at)
  );
  create index rate_history_by_age on "rateHistory" (at);
`;
