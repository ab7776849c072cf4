import type { Migration } from '../migration';

export const archiveNotesAndMemos: Migration = () => `
  alter table currencies add column archived boolean not null default false;
  alter table branches add column archived boolean not null default false;
  alter table tills add column archived boolean not null default false;
  alter table currencies add column notes text;
  alter table "depositAccounts" add column memo text not null default '';
`;
