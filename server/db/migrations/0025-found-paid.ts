import type { Migration } from '../migration';

export const foundPaid: Migration = () => `
  alter table receipts add column "foundPaid" boolean not null default false;
  alter table withdrawals add column "foundPaid" boolean not null default false;
`;
