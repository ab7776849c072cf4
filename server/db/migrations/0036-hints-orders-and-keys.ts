import type { Migration } from '../migration';

export const hintsOrdersAndKeys: Migration = ({ id }) => `
  alter table claims add column "slipName" text;
  create table "paymentSlips" (
    "claimNumber" integer primary key references claims (number),
    type text not null,
    bytes bytea not null
  );

  alter table "depositAccounts" add column "uniqueSums" boolean not null default false;
  alter table claims add column "quotedGive" bigint;
  alter table claims add column "uniqueGive" bigint;
  create index claims_awaiting_sum on claims ("depositAccountId", give, "expiresAt") where received = 0;

  alter table claims add column "orderedAt" text;
  alter table claims add column "orderedBy" integer references users (id);

  create table "apiKeys" (
    id ${id},
    name text not null,
    digest text not null unique,
    ending text not null,
    "accountIds" text,
    "createdAt" text not null,
    "lastUsedAt" text,
    "revokedAt" text
  );
`;
