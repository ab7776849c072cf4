import Fastify, {
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import type { Call } from '#shared/api/call';
import { calls, type CallName } from '#shared/api/table';
import { storageFault } from '../db/faults';
import type { Service } from '../office/service';
import { notFound, Refusal } from '../refusal';
import { languageOf } from './caller';
import { drainOnClose } from './drain';
import type { AllHandlers } from './handler';
import { routeOf, type AnyHandler, type RouteParts } from './route';

const MAX_BODY_BYTES = 256 * 1024;
const REQUEST_TIMEOUT_MS = 120_000;

/** zod checks the calls, so Fastify's own compilers are never loaded. */
function noSchemas(): never {
  throw new Error('Routes take no JSON schema');
}

function refusalFor(service: Service, error: FastifyError | Refusal, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  if (error.statusCode === 413) {
    const kilobytes = Math.floor(request.routeOptions.bodyLimit / 1024);
    return new Refusal(413, 'too_large', {
      ru: `Запрос больше ${kilobytes} КБ`,
      en: `The request is larger than ${kilobytes} KB`,
    });
  }
  if (error.statusCode && error.statusCode < 500) {
    return new Refusal(400, 'malformed', {
      ru: `Запрос не удалось прочитать: ${error.message}`,
      en: `The request cannot be read: ${error.message}`,
    });
  }
  // The route's pattern, since a real path may hold a one-time code.
  service.log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
  return (
    storageFault(error) ??
    new Refusal(500, 'internal', {
      ru: 'Сбой в сервисе. Повторите попытку.',
      en: 'The service failed. Try again.',
    })
  );
}

function readBodies(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  // Many clients send the header with no body on a POST that takes none.
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) =>
    text === '' ? done(null, undefined) : void parseJson(request, text, done),
  );
  app.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (_, bytes, done) =>
    done(null, bytes.length > 0 ? bytes : undefined),
  );
}

export function serveCalls(handlers: AllHandlers, parts: RouteParts, trustProxy?: string): FastifyInstance {
  const { service } = parts;

  function refuse(error: FastifyError | Refusal, request: FastifyRequest, reply: FastifyReply): void {
    const refusal = refusalFor(service, error, request);
    const { retryAfterSeconds } = refusal.particulars;
    if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
    if (refusal.status === 401) reply.header('www-authenticate', 'Bearer');
    reply.code(refusal.status).send(refusal.toBody(languageOf(request)));
  }

  const app = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: refuse,
    trustProxy,
    schemaController: { compilersFactory: { buildValidator: noSchemas, buildSerializer: noSchemas } },
  });
  app.decorateRequest('caller', null);
  app.setErrorHandler(refuse);
  app.setNotFoundHandler((request, reply) =>
    refuse(notFound({ ru: 'Такого вызова нет', en: 'Page Not Found' }), request, reply),
  );
  readBodies(app);
  drainOnClose(app);
  for (const [name, call] of Object.entries<Call>(calls)) {
    app.route(routeOf(parts, call, handlers[name as CallName] as AnyHandler));
  }
  return app;
}
