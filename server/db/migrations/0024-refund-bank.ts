import type { Migration } from '../migration';

export const refundBank: Migration = () => `
  alter table claims add column "refundBank" text;
`;
