import type { FastifyInstance } from 'fastify';
import { watchDeadlines } from '../claims/overdue';
import { serveCalls } from '../http/app';
import type { Streams } from '../live/streams';
import type { Service } from '../office/service';
import { authorize } from './access';
import { handlers } from './handlers';

export function createApp(service: Service, streams: Streams, trustProxy?: string): FastifyInstance {
  return serveCalls(
    handlers,
    {
      service,
      streams,
      authorize: (call, request) => authorize(service, call, request),
      prepare: watchDeadlines(service),
    },
    trustProxy,
  );
}
