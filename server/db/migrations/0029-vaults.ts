import type { Migration } from '../migration';

export const vaults: Migration = ({ id, sortable }) => `
  create table "usualLevels" (
    "tillId" integer not null references tills (id) on delete cascade,
    currency text not null references currencies (code) on delete cascade,
    amount bigint not null check (amount >= 0),
    primary key ("tillId", currency)
  );
  create table "vaultCounts" (
    id ${id},
    "branchId" integer not null references branches (id) on delete cascade,
    at ${sortable} not null,
    "countedBy" integer not null references users (id),
    lines json not null,
    note text
  );
  alter table transits add column carrier text;
  alter table "transitLines" add column missing bigint not null default 0;
`;
