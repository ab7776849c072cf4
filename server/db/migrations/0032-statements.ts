import type { Migration } from '../migration';

export const statements: Migration = ({ id, sortable }) => `
  create table statements (
    id ${id},
    "accountId" integer not null references "depositAccounts" (id) on delete cascade,
    "firstDay" ${sortable} not null,
    "lastDay" ${sortable} not null,
    closing bigint,
    "importedAt" ${sortable} not null
  );
  create index statements_by_account on statements ("accountId", "lastDay", id);

  create table "statementHabits" (
    "accountId" integer primary key references "depositAccounts" (id) on delete cascade,
    columns text,
    alias text
  );
`;
