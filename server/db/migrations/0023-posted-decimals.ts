import type { Migration } from '../migration';

export const postedDecimals: Migration = () => `
  alter table claims add column "postedDecimals" integer;
  alter table deals add column "postedDecimals" integer;
`;
