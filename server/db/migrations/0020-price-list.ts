import type { Migration } from '../migration';

export const priceList: Migration = ({ id }) => `
  create table "priceRows" (
    id ${id},
    asset text not null,
    "branchId" integer references branches (id) on delete cascade,
    terms json not null,
    "updatedAt" text not null
  );
  create unique index one_price_row on "priceRows" (asset, coalesce("branchId", 0));

  alter table directions add column "onPriceList" boolean not null default false;
  alter table directions add column tiers json not null default '[]';
`;
