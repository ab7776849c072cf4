import type { Migration } from '../migration';

export const staffBranches: Migration = () => `
  alter table users add column "branchIds" json not null default '[]';
`;
