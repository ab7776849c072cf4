import { z } from 'zod';
import { direction, pair, reserve } from '../rates/schemas';
import { decimal, time } from './fields';

/** What a `changed` event can be about. Whoever shows that thing reads it again. */
export const topics = [
  'access',
  'account',
  'catalogue',
  'chat',
  'claim',
  'content',
  'contest',
  'feeds',
  'health',
  'loyalty',
  'mail',
  'market',
  'queue',
  'rates',
  'reserves',
  'settings',
  'till',
  'verification',
] as const;
export type Topic = (typeof topics)[number];

/** Events are not replayed. A stream starts with `hello`, upon which a client reads afresh what it shows. */
export const liveEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), now: time }),
  z.object({
    type: z.literal('rates'),
    /** Only with `?rates=by_price`: market prices that moved, by asset, to be applied before `changed`. */
    prices: z.record(z.string(), decimal).optional(),
    changed: z.array(direction),
    removed: z.array(pair),
  }),
  z.object({ type: z.literal('reserves'), reserves: z.array(reserve) }),
  z.object({
    type: z.literal('changed'),
    topic: z.enum(topics),
    /** Which one, such as a claim's uuid. */
    key: z.string().optional(),
  }),
]);
export type LiveEvent = z.infer<typeof liveEvent>;
