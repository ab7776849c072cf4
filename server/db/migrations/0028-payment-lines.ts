import type { Migration } from '../migration';

export const paymentLines: Migration = ({ id, sortable }) => `
  create table "paymentLines" (
    id ${id},
    "accountId" integer not null references "depositAccounts" (id),
    "externalId" text not null,
    source text not null,
    direction text not null,
    amount bigint not null,
    at ${sortable} not null,
    "dayOnly" boolean not null,
    payer text,
    "payerAccount" text,
    payee text,
    address text,
    purpose text,
    reference text,
    fee text,
    "feeAsset" text,
    confirmations integer,
    "confirmationsNeeded" integer,
    "seenAt" ${sortable} not null,
    state text not null,
    doubt text,
    "claimNumber" integer references claims (number),
    explanation text,
    subject text,
    "transactionId" integer references transactions (id),
    booked boolean not null default false,
    "feeBookingId" integer references bookings (id),
    "explainedBy" integer references users (id),
    alarm text
  );
  create unique index payment_lines_once on "paymentLines" ("accountId", "externalId");
  create index payment_lines_by_state on "paymentLines" (state, at, id);
  create index payment_lines_by_account on "paymentLines" ("accountId", at, id);
  create index payment_lines_by_amount on "paymentLines" (amount, at);
  create index payment_lines_by_claim on "paymentLines" ("claimNumber") where "claimNumber" is not null;
  create index payment_lines_by_subject on "paymentLines" (subject) where subject is not null;
  create index payment_lines_by_transaction on "paymentLines" ("transactionId") where "transactionId" is not null;
  create index payment_lines_alarming on "paymentLines" (alarm) where alarm is not null;

  create index entries_by_amount on entries (amount, account);
  create index claims_by_sum on claims (give, "createdAt");
  create index claims_by_deposit on claims ("depositAccount");

  alter table claims add column "payerName" text;
  alter table claims add column "payerAccount" text;
  alter table claims add column "paymentHint" text;
  alter table claims add column "awaitedUntil" ${sortable};
`;
