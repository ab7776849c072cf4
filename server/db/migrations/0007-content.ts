import type { Migration } from '../migration';

export const content: Migration = ({ id, sortable }) => `
  alter table branches add column hours text not null default '';

  create table pages (
    slug text primary key,
    body json not null,
    sample boolean not null,
    revision integer not null,
    "updatedAt" ${sortable} not null
  );
  create table articles (
    id ${id},
    slug text not null unique,
    title json not null,
    summary json not null,
    published boolean not null,
    "publishedAt" ${sortable},
    sample boolean not null,
    revision integer not null,
    body json not null
  );
  create index articles_by_date on articles (published, "publishedAt", id);
`;
