import type { Migration } from '../migration';

export const claims: Migration = ({ id, sortable }) => `
  create table claims (
    number ${id},
    uuid text not null unique,
    status text not null,
    "from" text not null references currencies (code),
    "to" text not null references currencies (code),
    give bigint not null,
    get bigint not null,
    fee bigint not null,
    "rateIn" text not null,
    "rateOut" text not null,
    "baseIn" text not null,
    "baseOut" text not null,
    margin text not null,
    relief text not null,
    "baseValue" bigint not null,
    "marginValue" bigint not null,
    earnings bigint not null,
    "userId" integer references users (id),
    email ${sortable} not null,
    language text not null,
    address text,
    "payoutAccount" text,
    "payoutHolder" text,
    "payoutMemo" text,
    "depositAccount" text,
    "depositHolder" text,
    "branchId" integer references branches (id),
    "pickupCode" text,
    received bigint not null,
    "offerCause" text,
    "offerGet" bigint,
    "offerExpiresAt" ${sortable},
    "refundAccount" text,
    "settlementReference" text,
    "takenBy" integer references users (id),
    frozen boolean not null,
    "createdAt" ${sortable} not null,
    "expiresAt" ${sortable} not null,
    "dueAt" ${sortable},
    "completedAt" ${sortable}
  );
  create index claims_by_status on claims (status, number);
  create index claims_by_email on claims (email, status);
  create index claims_by_user on claims ("userId", status, number) where "userId" is not null;
  create index claims_by_address on claims (address) where address is not null;
  create index claims_by_payout on claims ("payoutAccount");
  create index claims_by_due on claims ("dueAt") where "dueAt" is not null;
  create table "claimCounts" (status text primary key, count integer not null);

  create table receipts (
    id ${id},
    "claimNumber" integer references claims (number),
    currency text not null references currencies (code),
    "branchId" integer not null,
    amount bigint not null check (amount > 0),
    reference text,
    "referenceKey" text,
    "arrivedAt" ${sortable} not null,
    "onTime" boolean not null,
    state text not null,
    note text,
    "refundAccount" text,
    "refundReference" text,
    "takenBy" integer references users (id),
    unique ("referenceKey", currency)
  );
  create index receipts_by_claim on receipts ("claimNumber");
  create index receipts_by_state on receipts (state, id);
`;
