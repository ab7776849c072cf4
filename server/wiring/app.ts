import type { FastifyInstance } from 'fastify';
import { watchDeadlines } from '../claims/overdue';
import { serveCalls } from '../http/app';
import type { RouteParts } from '../http/route';
import type { Streams } from '../live/streams';
import type { Service } from '../office/service';
import { askerOf } from '../site/ask';
import { readBundle } from '../site/bundle';
import { acceptingCookies } from '../site/cookies';
import { serveSite } from '../site/site';
import { authorize } from './access';
import { handlers } from './handlers';
import { requireReach } from './reach';

export interface AppOptions {
  /** The addresses of reverse proxies whose `X-Forwarded-For` is believed, with commas between. */
  trustProxy?: string;
  /** The folder of the site's built files, if the site is served. */
  siteFolder?: string;
}

export function createApp(
  service: Service,
  streams: Streams,
  { trustProxy, siteFolder }: AppOptions = {},
): FastifyInstance {
  const byBearer: RouteParts['authorize'] = (call, request) => authorize(service, call, request);
  const parts: RouteParts = {
    service,
    streams,
    authorize: siteFolder ? acceptingCookies(byBearer) : byBearer,
    requireReach: (...request) => requireReach(service.database.reader, ...request),
    prepare: watchDeadlines(service),
  };
  const app = serveCalls(handlers, parts, trustProxy);
  if (siteFolder)
    serveSite(app, { ...parts, ask: askerOf(service, handlers), bundle: readBundle(siteFolder) });
  return app;
}
