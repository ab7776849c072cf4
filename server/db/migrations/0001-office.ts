import type { Migration } from '../migration';

export const office: Migration = ({ id, sortable }) => `
  create table installation (name text primary key, value text not null);
  create table settings (name text primary key, value text not null);

  create table users (
    id ${id},
    email ${sortable} not null unique,
    "passwordHash" text not null,
    activated boolean not null,
    staff text,
    "createdAt" ${sortable} not null
  );
  create table logins (
    id text primary key,
    "userId" integer not null references users (id),
    generation integer not null,
    device text not null,
    address text not null,
    "createdAt" ${sortable} not null,
    "refreshedAt" ${sortable} not null,
    "expiresAt" ${sortable} not null
  );
  create index logins_by_user on logins ("userId");
  create index logins_by_expiry on logins ("expiresAt");

  create table audit (
    id ${id},
    at ${sortable} not null,
    "actorId" integer references users (id),
    action text not null,
    subject ${sortable} not null,
    details json not null
  );
  create index audit_by_subject on audit (subject, id);

  create table requests (
    key text not null,
    "userId" integer not null,
    digest text,
    status integer not null,
    reply text not null,
    "createdAt" ${sortable} not null,
    primary key (key, "userId")
  );
  create index requests_by_age on requests ("createdAt");
  create table limits (key text primary key, used integer not null, "resetsAt" ${sortable} not null);

  create table branches (id ${id}, name text not null, address text not null, "timeZone" text not null);
  create table currencies (
    code text primary key,
    name text not null,
    "nameEn" text not null,
    asset text not null,
    kind text not null,
    scale integer not null,
    step bigint not null,
    requisite text,
    "bookRate" text not null,
    position integer not null
  );
  create table "depositAccounts" (
    id ${id},
    currency text not null references currencies (code),
    account text not null,
    holder text not null,
    enabled boolean not null,
    unique (account, currency)
  );
  create table directions (
    "from" text not null references currencies (code),
    "to" text not null references currencies (code),
    "baseIn" text not null,
    "baseOut" text not null,
    margin text not null,
    fee bigint not null,
    min bigint not null,
    max bigint not null,
    enabled boolean not null,
    "updatedAt" ${sortable} not null,
    primary key ("from", "to")
  );
`;
