import type { Migration } from '../migration';

export const shownCash: Migration = () => `
  alter table pools add column shown bigint;
`;
