import type { Migration } from '../migration';

export const moneyAccounts: Migration = () => `
  alter table "depositAccounts" add column pays boolean not null default true;
  alter table "depositAccounts" add column frozen boolean not null default false;
  alter table "depositAccounts" add column "dailySum" bigint;
  alter table "depositAccounts" add column "dailyCount" integer;
  alter table "depositAccounts" add column "monthlySum" bigint;
  alter table "depositAccounts" add column "monthlyCount" integer;

  alter table bookings add column "paidAccountId" integer references "depositAccounts" (id);
  alter table bookings add column "gotAccountId" integer references "depositAccounts" (id);
  alter table bookings add column category text;
  update bookings set category = 'other' where kind = 'expense';
  update bookings set category = 'bank' where kind = 'payout_fee';
  create index bookings_by_category on bookings (category, id) where category is not null;
`;
