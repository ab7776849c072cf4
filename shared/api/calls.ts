import { z } from 'zod';
import { defineCalls } from './call';
import { liveEvent } from './events';
import { time } from './fields';
import { MAX_WATCHED_CLAIMS } from './stream';

/** The calls that belong to no feature. */
export const serviceCalls = defineCalls({
  'service.health': {
    method: 'GET',
    path: '/health/',
    summary: 'Whether the service can read and write its database; 503 when it cannot',
    access: 'public',
    reply: z.object({ ok: z.boolean(), version: z.string(), officeId: z.string(), now: time }),
  },
  'service.openapi': {
    method: 'GET',
    path: '/openapi.json',
    summary: 'The OpenAPI description of every call',
    access: 'public',
    reply: z.looseObject({ openapi: z.string() }),
  },
  'service.events': {
    method: 'GET',
    path: '/events/',
    summary: 'Live changes that the caller may see, and those of the listed claims',
    access: 'visitor',
    kind: 'events',
    mainOnly: true,
    query: z.object({
      claims: z
        .string()
        .default('')
        .transform((list) => list.split(',').filter(Boolean))
        .pipe(z.array(z.uuid().toLowerCase()).max(MAX_WATCHED_CLAIMS)),
      /** `by_price` sends a market price that moved in place of the directions that follow it. */
      rates: z.enum(['by_direction', 'by_price']).default('by_direction'),
    }),
    reply: liveEvent,
  },
  'service.settle': {
    method: 'POST',
    path: '/requests/settle/',
    summary: 'What became of a request whose answer was lost. One that has not arrived is voided for good.',
    access: 'visitor',
    mainOnly: true,
    // A guest's key alone is answered with the claim and its secret, so it must be one that cannot be guessed.
    body: z.object({ key: z.uuidv4() }),
    reply: z.discriminatedUnion('outcome', [
      z.object({ outcome: z.literal('done'), reply: z.unknown() }),
      z.object({ outcome: z.literal('void') }),
    ]),
  },
});
