import type { Generated, JSONColumnType } from 'kysely';
import type { PageSlug } from '#shared/content/rules';
import type { Localized } from '#shared/i18n/language';
import type { Time } from '../clock';

export interface ContentTables {
  /** Only those that have been saved. */
  pages: {
    slug: PageSlug;
    body: JSONColumnType<Localized>;
    sample: boolean;
    revision: number;
    updatedAt: Time;
  };
  articles: {
    id: Generated<number>;
    slug: string;
    title: JSONColumnType<Localized>;
    summary: JSONColumnType<Localized>;
    body: JSONColumnType<Localized>;
    published: boolean;
    publishedAt: Time | null;
    sample: boolean;
    revision: number;
  };
}

declare module '../db/tables' {
  interface Tables extends ContentTables {}
}
