import type { FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { API_BASE, type Call } from '#shared/api/call';
import type { FileReply } from '#shared/api/file';
import type { Streams, Subscription } from '../live/streams';
import { viewOf, type Service } from '../office/service';
import type { Tx } from '../office/transact';
import { invalid, Refusal } from '../refusal';
import type { WrittenFile } from '../tasks/tasks';
import { headerOf, type Caller } from './caller';
import { answerOnce, keyed, type Answer } from './idempotency';
import { sendFile } from './send-file';
import { validate } from './validate';
import { watcherOf } from './watcher';

/** The table's types tie each handler to its call; here they are all alike. */
export type AnyHandler = (request: object) => Promise<unknown>;

export interface RouteParts {
  service: Service;
  streams: Streams;
  /** Who is calling, provided that they may. */
  authorize: (call: Call, request: FastifyRequest) => Promise<Caller>;
  /** Refuses an input that lies outside the caller's branches. */
  requireReach: (call: Call, caller: Caller, input: object) => Promise<void>;
  /** Runs before every handler. */
  prepare: () => Promise<void>;
}

const CALLER = 'caller';

function inputOf(call: Call, request: FastifyRequest): object {
  // `?status=` means the same as leaving it out.
  const filled = (): object =>
    Object.fromEntries(Object.entries(request.query as object).filter(([, value]) => value !== ''));
  if (call.kind === 'upload' && !Buffer.isBuffer(request.body)) {
    throw invalid('file', { ru: 'Отправьте файл телом запроса', en: "Send the file's bytes as the body" });
  }
  // A body that is not marked as JSON is not parsed. Taking it for an empty one would ignore what it says.
  if (call.body && Buffer.isBuffer(request.body) && String(request.body) !== '{}') {
    throw invalid('body', {
      ru: 'Отправьте JSON с заголовком Content-Type: application/json',
      en: 'Send JSON, with the header Content-Type: application/json',
    });
  }
  return {
    params: call.params && validate(call.params, request.params),
    query: call.query && validate(call.query, filled()),
    body: call.body && validate(call.body, request.body ?? {}),
    file: call.kind === 'upload' ? request.body : undefined,
  };
}

/** One entry of the table as a route: authorise, validate, run the handler, answer by the call's kind. */
export function routeOf(
  { service, streams, authorize, requireReach, prepare }: RouteParts,
  call: Call,
  handler: AnyHandler,
): RouteOptions {
  const status = call.status ?? 200;

  function answerInTransaction(request: FastifyRequest, caller: Caller, input: object): Promise<Answer> {
    async function work(tx: Tx): Promise<Answer> {
      const result = await handler({ ...input, service, caller, user: caller.user, tx });
      return result instanceof Refusal
        ? { status: result.status, json: JSON.stringify(result.toBody(caller.language)) }
        : { status, json: JSON.stringify(result) };
    }
    const key = headerOf(request, 'idempotency-key');
    if (key === undefined && call.idempotency === 'optional') return service.transact(work);
    return answerOnce(service.transact, keyed(key, caller, [call.path, input]), caller, work);
  }

  async function respond(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const caller = request.getDecorator<Caller>(CALLER);
    const input = inputOf(call, request);
    await requireReach(call, caller, input);
    await prepare();
    if (call.idempotency) {
      const answer = await answerInTransaction(request, caller, input);
      return reply.code(answer.status).type('application/json; charset=utf-8').send(answer.json);
    }

    const result = await handler({
      ...input,
      service,
      caller,
      user: caller.user,
      view: await viewOf(service),
      watcher: call.heavy && watcherOf(reply.raw, caller.user, (request.query as { task?: string }).task),
    });
    if (result instanceof Refusal) throw result;
    if (call.kind === 'file') return sendFile(request, reply, result as FileReply | WrittenFile);
    if (call.kind !== 'events') return reply.code(status).send(result);
    streams.open(reply.raw, result as Subscription);
    return reply.hijack();
  }

  return {
    method: call.method,
    url: API_BASE + call.path.replace(/\{(\w+)\}/g, ':$1'),
    bodyLimit: call.maxBytes,
    // Before the body is read, so that a stranger's upload is turned away unread.
    onRequest: async (request) => request.setDecorator(CALLER, await authorize(call, request)),
    handler: respond,
  };
}
