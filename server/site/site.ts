import cookie from '@fastify/cookie';
import type { FastifyInstance } from 'fastify';
import { serveBundle } from './bundle';
import { serveFrontApi } from './front-api';
import { servePages } from './pages';
import type { SiteParts } from './parts';
import { serveSitemap } from './sitemap';

/** On every answer that does not say otherwise, the API's too, which shares an origin with the pages. */
const defaultHeaders = {
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'cross-origin-opener-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

export function serveSite(app: FastifyInstance, parts: SiteParts): void {
  void app.register(cookie);
  app.addHook('onRequest', async (_, reply) => void reply.headers(defaultHeaders));
  serveBundle(app, parts.bundle);
  serveFrontApi(app, parts);
  serveSitemap(app, parts);
  servePages(app, parts);
}
