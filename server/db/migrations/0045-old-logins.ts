import type { Migration } from '../migration';

export const oldLogins: Migration = () => `
  alter table logins add column "oldKeyGeneration" integer;
  update logins set "oldKeyGeneration" = generation;
`;
