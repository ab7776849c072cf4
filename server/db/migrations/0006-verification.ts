import type { Migration } from '../migration';

export const verification: Migration = ({ id, sortable }) => `
  create table verifications (
    "claimNumber" integer primary key references claims (number),
    cause text not null,
    state text not null,
    note text,
    "updatedAt" ${sortable} not null
  );
  create index verifications_by_state on verifications (state, "claimNumber");
  create table documents (
    id ${id},
    "claimNumber" integer not null references claims (number),
    name text not null,
    type text not null,
    size integer not null,
    digest text not null,
    "createdAt" ${sortable} not null,
    unique ("claimNumber", digest)
  );
  create table "documentContents" ("documentId" integer primary key references documents (id), bytes bytea not null);
  create table blocks (
    id ${id},
    key ${sortable} not null unique,
    kind text not null,
    value text not null,
    reason text not null,
    "createdAt" ${sortable} not null
  );
  create index claims_of_email_by_age on claims (email, "createdAt");
  create index claims_of_user_by_age on claims ("userId", "createdAt") where "userId" is not null;
`;
