import type { Migration } from '../migration';

export const logo: Migration = () => `
  create table logo (
    digest text primary key,
    width integer not null,
    height integer not null,
    screen bytea not null,
    icon bytea not null,
    paper bytea not null
  );
`;
