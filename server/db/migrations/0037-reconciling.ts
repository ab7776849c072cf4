import type { Migration } from '../migration';

export const reconciling: Migration = ({ sortable }) => `
  create table "unseenEntries" (
    "transactionId" integer not null references transactions (id),
    "accountId" integer not null references "depositAccounts" (id) on delete cascade,
    at ${sortable} not null,
    amount bigint not null,
    accepted boolean not null default false,
    primary key ("transactionId", "accountId")
  );
  create index unseen_entries_by_account on "unseenEntries" ("accountId", accepted, at, amount);

  create table "typedBalances" (
    "accountId" integer primary key references "depositAccounts" (id) on delete cascade,
    day text not null,
    amount bigint not null,
    "typedAt" ${sortable} not null
  );

  alter table watches add column "readFrom" ${sortable} not null default '';
  update watches set "readFrom" = "readUntil";

  create index payment_lines_unbooked on "paymentLines" ("accountId", direction, at, state, "seenAt", confirmations, amount, explanation)
    where explanation is null;
  create index payment_lines_by_fee on "paymentLines" ("feeBookingId") where "feeBookingId" is not null;
`;
