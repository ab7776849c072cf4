import type { Migration } from '../migration';

export const printedNames: Migration = () => `
  create table "printedNames" (digest text primary key, names json not null);
  alter table "tillDocuments" add column "printedWith" text references "printedNames" (digest);
`;
