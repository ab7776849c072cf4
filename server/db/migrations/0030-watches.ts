import type { Migration } from '../migration';

export const watches: Migration = ({ sortable }) => `
  create table watches (
    "accountId" integer primary key references "depositAccounts" (id) on delete cascade,
    revision text not null,
    kind text not null,
    url text not null,
    key text,
    confirmations integer not null,
    token text,
    "gapLimit" integer not null,
    chain text not null,
    decimals integer not null,
    "startBlock" integer not null,
    "readBlock" integer not null,
    "readUntil" ${sortable} not null,
    "headBlock" integer not null,
    "headAt" ${sortable} not null,
    bookmark text not null,
    recent text not null,
    dust text not null,
    balance bigint,
    "balanceBlock" integer,
    "balanceAt" ${sortable},
    "lookedAt" ${sortable},
    "nextLookAt" ${sortable} not null,
    failures integer not null,
    error text
  );

  create table "walletAddresses" (
    "accountId" integer not null references watches ("accountId") on delete cascade,
    address text not null,
    "isChange" boolean not null,
    position integer not null,
    used boolean not null,
    balance bigint not null,
    "readBlock" integer not null,
    "readAt" ${sortable},
    primary key ("accountId", address)
  );
`;
