import type { Migration } from '../migration';

export const retriesAndCosts: Migration = () => `
  alter table logins add column "refreshKey" text;

  alter table rewards add column cost bigint not null default 0;
  alter table rewards add column "costDay" text;

  alter table letters add column currency text;
`;
