import type { Migration } from '../migration';

export const staffNames: Migration = () => `
  alter table users add column "staffName" text;
`;
