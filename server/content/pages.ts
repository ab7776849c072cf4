import type { ContentPage } from '#shared/content/calls';
import { pageSlugs, type PageSlug } from '#shared/content/rules';
import { audit } from '../audit/audit';
import type { Handlers } from '../http/handler';
import type { View } from '../office/transact';
import { nextRevision } from './revision';

async function readContentPage({ db }: View, slug: PageSlug): Promise<ContentPage> {
  const page = await db.selectFrom('pages').selectAll().where('slug', '=', slug).executeTakeFirst();
  return page ?? { slug, body: { ru: '', en: '' }, sample: false, revision: 0, updatedAt: null };
}

export const pageHandlers = {
  'content.page': ({ view, params }) => readContentPage(view, params.slug),

  'office.pages': async ({ view }) => {
    const pages = await Promise.all(pageSlugs.map((slug) => readContentPage(view, slug)));
    return pages.map(({ body, ...page }) => ({
      ...page,
      written: { ru: body.ru !== '', en: body.en !== '' },
    }));
  },

  'office.writePage': ({ service, user, params: { slug }, body }) =>
    service.transact(async (tx) => {
      const revision = nextRevision((await readContentPage(tx, slug)).revision, body.revision);
      const page = { body: JSON.stringify(body.body), sample: false, revision, updatedAt: tx.now };
      await tx.db
        .insertInto('pages')
        .values({ slug, ...page })
        .onConflict((row) => row.column('slug').doUpdateSet(page))
        .execute();
      await audit(tx, {
        actorId: user.id,
        action: 'page.written',
        subject: `page:${slug}`,
        details: { revision },
      });
      tx.notify({ topic: 'content', key: slug, to: ['everyone'] });
      return readContentPage(tx, slug);
    }),
} satisfies Handlers;
