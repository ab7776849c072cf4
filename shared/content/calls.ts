import { z } from 'zod';
import { defineCalls } from '../api/call';
import { empty, id, idParam, line, pageOf, pageQuery, paragraphs, saying, time } from '../api/fields';
import {
  isNestedTooDeep,
  MAX_BODY_LENGTH,
  MAX_NESTING,
  MAX_SLUG_LENGTH,
  MAX_SUMMARY_LENGTH,
  MAX_TITLE_LENGTH,
  pageSlugs,
} from './rules';

/** Both languages at their longest, in any script. */
const MAX_TEXT_BYTES = 1024 * 1024;

/** Either language may be empty; readers then get the other. */
const localized = z.object({ ru: z.string(), en: z.string() });

function inBoth(text: z.ZodString): z.ZodObject<Record<'ru' | 'en', z.ZodDefault<z.ZodString>>> {
  return z.object({ ru: text.default(''), en: text.default('') });
}

const markdown = paragraphs(MAX_BODY_LENGTH).refine(
  (text) => text.length > MAX_BODY_LENGTH || !isNestedTooDeep(text),
  saying(
    `Цитаты и списки вложены глубже ${MAX_NESTING} уровней`,
    `Quotes and lists are nested more than ${MAX_NESTING} deep`,
  ),
);

/** The revision that was edited. If the text has been saved since, the answer is 409 `edited_meanwhile`. */
const editedRevision = z.int().min(0).optional();

const pageParams = z.object({ slug: z.enum(pageSlugs) });
const pageHead = pageParams.extend({
  /** One of the demo's texts, not yet edited. */
  sample: z.boolean(),
  /** 0 for a page that was never saved. */
  revision: z.int(),
  updatedAt: time.nullable(),
});
const contentPage = pageHead.extend({ body: localized });
export type ContentPage = z.infer<typeof contentPage>;

const articleHead = z.object({
  id,
  slug: z.string(),
  title: localized,
  summary: localized,
  published: z.boolean(),
  /** When it was first published. */
  publishedAt: time.nullable(),
  sample: z.boolean(),
  revision: z.int(),
});
export type ArticleHead = z.infer<typeof articleHead>;
const article = articleHead.extend({ body: localized });
export type Article = z.infer<typeof article>;

const articleDraft = z.object({
  /** Put into Latin letters and hyphens. Left out, it is made from the title. */
  slug: line(MAX_SLUG_LENGTH).default(''),
  title: inBoth(line(MAX_TITLE_LENGTH)),
  summary: inBoth(line(MAX_SUMMARY_LENGTH)).prefault({}),
  body: inBoth(markdown),
  published: z.boolean(),
});
export type ArticleDraft = z.infer<typeof articleDraft>;

const articleParams = z.object({ id: idParam });

export const contentCalls = defineCalls({
  'content.page': {
    method: 'GET',
    path: '/pages/{slug}/',
    summary: 'A page, in Markdown; empty until the office writes it',
    access: 'public',
    params: pageParams,
    reply: contentPage,
  },
  'content.news': {
    method: 'GET',
    path: '/news/',
    summary: 'The published news',
    access: 'public',
    query: pageQuery,
    reply: pageOf(articleHead),
  },
  'content.article': {
    method: 'GET',
    path: '/news/{slug}/',
    summary: 'One published article, in Markdown',
    access: 'public',
    params: z.object({ slug: z.string() }),
    reply: article,
  },
  'office.pages': {
    method: 'GET',
    path: '/office/pages/',
    summary: 'The pages, and the languages in which each is written',
    access: 'manage-office',
    reply: z.array(pageHead.extend({ written: z.object({ ru: z.boolean(), en: z.boolean() }) })),
  },
  'office.writePage': {
    method: 'PUT',
    path: '/office/pages/{slug}/',
    summary: 'Write a page',
    access: 'manage-office',
    maxBytes: MAX_TEXT_BYTES,
    params: pageParams,
    body: z.object({ body: inBoth(markdown), revision: editedRevision }),
    reply: contentPage,
  },
  'office.news': {
    method: 'GET',
    path: '/office/news/',
    summary: 'All news, with the drafts',
    access: 'manage-office',
    query: pageQuery,
    reply: pageOf(articleHead),
  },
  'office.article': {
    method: 'GET',
    path: '/office/news/{id}/',
    summary: 'One article, published or not',
    access: 'manage-office',
    params: articleParams,
    reply: article,
  },
  'office.addArticle': {
    method: 'POST',
    path: '/office/news/',
    summary: 'Add an article to the news',
    access: 'manage-office',
    idempotency: 'optional',
    status: 201,
    maxBytes: MAX_TEXT_BYTES,
    body: articleDraft,
    reply: article,
  },
  'office.writeArticle': {
    method: 'PUT',
    path: '/office/news/{id}/',
    summary: 'Change, publish or withdraw an article',
    access: 'manage-office',
    maxBytes: MAX_TEXT_BYTES,
    params: articleParams,
    body: articleDraft.extend({ revision: editedRevision }),
    reply: article,
  },
  'office.removeArticle': {
    method: 'DELETE',
    path: '/office/news/{id}/',
    summary: 'Remove an article for good',
    access: 'manage-office',
    params: articleParams,
    reply: empty,
  },
});
