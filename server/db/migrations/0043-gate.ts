import type { Migration } from '../migration';

export const gate: Migration = ({ id, sortable }) => `
  create index claims_of_payout_by_age on claims (lower(replace(replace("payoutAccount", ' ', ''), '-', '')), "createdAt")
    where "payoutAccount" is not null;
  create index claims_served_by_branch on claims ("branchId", "completedAt")
    where "branchId" is not null and "completedAt" is not null;
  create index unnamed_deals_by_branch on deals ("branchId", "madeAt") where "customerId" is null;

  create table identities (
    id ${id},
    "customerId" integer not null references customers (id),
    "claimNumber" integer not null references claims (number),
    name text not null,
    "expiresOn" text,
    "accountKey" text,
    "approvedAt" ${sortable} not null,
    "approvedBy" integer not null references users (id)
  );
  create index identities_by_customer on identities ("customerId");

  create table flags (
    id ${id},
    cause text not null,
    "customerId" integer references customers (id),
    "branchId" integer,
    total bigint not null,
    threshold bigint not null,
    "raisedAt" ${sortable} not null,
    "reviewedBy" integer references users (id),
    note text
  );
  create index open_flags on flags (id) where "reviewedBy" is null;
  create table "flagParts" (
    "flagId" integer not null references flags (id),
    "claimNumber" integer references claims (number),
    "dealId" integer references deals (id)
  );
  create index flag_parts_by_flag on "flagParts" ("flagId");
  create index flag_parts_by_claim on "flagParts" ("claimNumber") where "claimNumber" is not null;
  create index flag_parts_by_deal on "flagParts" ("dealId") where "dealId" is not null;
`;
