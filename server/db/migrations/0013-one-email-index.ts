import type { Migration } from '../migration';

export const oneEmailIndex: Migration = () => `
  drop index claims_by_email;
  drop index claims_of_email_by_age;
  create index claims_by_email on claims (email, status, "createdAt");
`;
