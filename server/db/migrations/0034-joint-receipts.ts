import type { Migration } from '../migration';

export const jointReceipts: Migration = () => `
  alter table "tillDocuments" add column "firstId" integer;
  alter table "tillDocuments" add column tender json;
  alter table "tillDocuments" add column booking json;
  create index till_documents_by_first on "tillDocuments" ("firstId") where "firstId" is not null;
`;
