import type { FastifyInstance } from 'fastify';
import { watchDeadlines } from '../claims/overdue';
import { serveCalls } from '../http/app';
import type { Streams } from '../live/streams';
import type { Service } from '../office/service';
import { authorize } from './access';
import { handlers } from './handlers';
import { requireReach } from './reach';

export function createApp(service: Service, streams: Streams, trustProxy?: string): FastifyInstance {
  return serveCalls(
    handlers,
    {
      service,
      streams,
      authorize: (call, request) => authorize(service, call, request),
      requireReach: (...request) => requireReach(service.database.reader, ...request),
      prepare: watchDeadlines(service),
    },
    trustProxy,
  );
}
