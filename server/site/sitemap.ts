import type { FastifyInstance, FastifyRequest } from 'fastify';
import { directionPath } from '#shared/look/links';
import { escaped } from '../markup';
import type { Office } from '../office/office';
import { viewOf } from '../office/service';
import { sendCompressed } from './compress';
import { isBehindTls } from './cookies';
import { fixedHeads } from './heads';
import type { SiteParts } from './parts';

/** The most that the format allows in one file. */
const MAX_ADDRESSES = 50_000;

export function originOf({ settings }: Office, request: FastifyRequest): string {
  return settings.publicAddress || `${isBehindTls(request) ? 'https' : 'http'}://${request.host}`;
}

export function serveSitemap(app: FastifyInstance, { service }: SiteParts): void {
  // Private pages are not listed here: a crawler has to fetch one to see its `noindex`.
  app.get('/robots.txt', async (request) => {
    const { office } = await viewOf(service);
    return `User-agent: *\nDisallow: /front-api/auth/\nDisallow: /api/v1/events/\n\nSitemap: ${originOf(office, request)}/sitemap.xml\n`;
  });

  app.get('/sitemap.xml', async (request, reply) => {
    const { db, office } = await viewOf(service);
    const articles = await db.selectFrom('articles').select('slug').where('published', '=', true).execute();
    const paths = [
      ...Object.keys(fixedHeads),
      ...articles.map(({ slug }) => `/news/${slug}`),
      ...[...(await service.rateBook.get()).values()].map(directionPath),
    ];
    const origin = originOf(office, request);
    const urls = paths
      .slice(0, MAX_ADDRESSES)
      .map((path) => `<url><loc>${escaped(origin + path)}</loc></url>\n`);
    return sendCompressed(
      reply.type('application/xml; charset=utf-8'),
      `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('')}</urlset>\n`,
    );
  });
}
