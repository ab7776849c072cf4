import type { Insertable } from 'kysely';
import type { AuditAction } from '#shared/audit/actions';
import type { Article, ArticleDraft } from '#shared/content/calls';
import { audit } from '../audit/audit';
import { readPage } from '../db/paging';
import type { Handlers } from '../http/handler';
import type { Tx, View } from '../office/transact';
import { invalid, notFound } from '../refusal';
import { nextRevision } from './revision';
import { chooseSlug } from './slugs';
import type { ContentTables } from './tables';

const HEAD = ['id', 'slug', 'title', 'summary', 'published', 'publishedAt', 'sample', 'revision'] as const;
const NO_SUCH_ARTICLE = { ru: 'Такой новости нет', en: 'There is no such article' };

async function findArticle({ db }: View, id: number): Promise<Article> {
  const article = await db.selectFrom('articles').selectAll().where('id', '=', id).executeTakeFirst();
  if (!article) throw notFound(NO_SUCH_ARTICLE);
  return article;
}

async function rowOf(
  tx: Tx,
  draft: ArticleDraft & { revision?: number },
  before?: Article,
): Promise<Insertable<ContentTables['articles']>> {
  const { title, summary, body, published } = draft;
  if (!title.ru && !title.en) {
    throw invalid('title', {
      ru: 'Напишите заголовок хотя бы на одном языке',
      en: 'Write the title in at least one language',
    });
  }
  if (published && !body.ru && !body.en) {
    throw invalid('body', {
      ru: 'Перед публикацией напишите текст хотя бы на одном языке',
      en: 'Write the text in at least one language before publishing',
    });
  }
  return {
    // Links to an article must outlive a change of its title.
    slug: before && !draft.slug ? before.slug : await chooseSlug(tx, draft, before?.id),
    title: JSON.stringify(title),
    summary: JSON.stringify(summary),
    body: JSON.stringify(body),
    published,
    publishedAt: before?.publishedAt ?? (published ? tx.now : null),
    sample: false,
    revision: nextRevision(before?.revision ?? 0, draft.revision),
  };
}

async function record(tx: Tx, actorId: number, action: AuditAction, article: Article): Promise<Article> {
  const { id, slug, published, revision } = article;
  await audit(tx, { actorId, action, subject: `article:${id}`, details: { slug, published, revision } });
  tx.notify({ topic: 'content', key: 'news', to: ['everyone'] });
  return article;
}

export const newsHandlers = {
  'content.news': ({ view: { db }, query }) =>
    readPage(
      db
        .selectFrom('articles')
        .select(HEAD)
        .where('published', '=', true)
        .orderBy('publishedAt', 'desc')
        .orderBy('id', 'desc'),
      query,
    ),

  'content.article': async ({ view: { db }, params }) => {
    const slug = params.slug.toLowerCase();
    const published = db.selectFrom('articles').selectAll().where('published', '=', true);
    // PostgreSQL fails on some characters that an address can carry, such as NUL.
    const article = /^[a-z\d-]+$/.test(slug) && (await published.where('slug', '=', slug).executeTakeFirst());
    return article || notFound(NO_SUCH_ARTICLE);
  },

  'office.news': ({ view: { db }, query }) =>
    readPage(db.selectFrom('articles').select(HEAD).orderBy('id', 'desc'), query),

  'office.article': ({ view, params }) => findArticle(view, params.id),

  'office.addArticle': async ({ tx, user, body }) => {
    const { id } = await tx.db
      .insertInto('articles')
      .values(await rowOf(tx, body))
      .returning('id')
      .executeTakeFirstOrThrow();
    return record(tx, user.id, 'article.added', await findArticle(tx, id));
  },

  'office.writeArticle': ({ service, user, params: { id }, body }) =>
    service.transact(async (tx) => {
      const row = await rowOf(tx, body, await findArticle(tx, id));
      await tx.db.updateTable('articles').set(row).where('id', '=', id).execute();
      return record(tx, user.id, 'article.written', await findArticle(tx, id));
    }),

  'office.removeArticle': ({ service, user, params: { id } }) =>
    service.transact(async (tx) => {
      await record(tx, user.id, 'article.removed', await findArticle(tx, id));
      await tx.db.deleteFrom('articles').where('id', '=', id).execute();
      return {};
    }),
} satisfies Handlers;
