import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal, empty, line, saying, shown, time } from '../api/fields';
import { feedKinds } from './feed-kinds';

const DAY_SECONDS = 86_400;

export const feedId = z
  .string()
  .trim()
  .toLowerCase()
  .refine(
    (name) => /^[\p{L}\d][\p{L}\d._-]{0,63}$/u.test(name),
    saying(
      'До 64 букв и цифр без пробелов, например cbr',
      'Up to 64 letters and digits without spaces, such as cbr',
    ),
  );
const feedParams = z.object({ id: feedId });

/** One `base` costs `price` of `quote`. Both are named as the feed names them. */
const feedRate = z.object({ base: z.string(), quote: z.string(), price: decimal });
export type FeedRate = z.infer<typeof feedRate>;

/** `asOf` is the feed's own date where it gives one, and otherwise when it was read. */
const feedRates = z.object({ asOf: time.nullable(), rates: z.array(feedRate) });

export const feed = z.object({
  id: z.string(),
  kind: z.enum(feedKinds),
  url: z.string(),
  /** Whether it is polled. A feed that is off can still be refreshed by hand. */
  enabled: z.boolean(),
  pollSeconds: z.int(),
  /** How long after the last good answer its rates may be dealt at. */
  staleSeconds: z.int(),
  health: z.enum(['off', 'waiting', 'ok', 'failing', 'stale']),
  asOf: time.nullable(),
  fetchedAt: time.nullable(),
  nextPollAt: time.nullable(),
  /** Why the last poll failed. */
  error: z.string().nullable(),
});
export type Feed = z.infer<typeof feed>;

/** What is left out takes the default of its kind. */
export const feedInput = z.object({
  kind: z.enum(feedKinds),
  url: line(2000)
    .pipe(z.url({ protocol: /^https?$/ }))
    .optional(),
  enabled: z.boolean().default(true),
  pollSeconds: z.int().min(1).max(DAY_SECONDS).optional(),
  staleSeconds: z
    .int()
    .min(1)
    .max(30 * DAY_SECONDS)
    .optional(),
  shown,
});
export type FeedInput = z.infer<typeof feedInput>;

export const feedCalls = defineCalls({
  'office.feeds': {
    method: 'GET',
    path: '/office/feeds/',
    summary: 'The rate feeds and their health',
    access: 'set-rates',
    reply: z.array(feed),
  },
  'office.setFeed': {
    method: 'PUT',
    path: '/office/feeds/{id}/',
    summary: 'Add or change a feed, under a name of your choice',
    access: 'set-rates',
    params: feedParams,
    body: feedInput,
    reply: feed,
  },
  'office.removeFeed': {
    method: 'DELETE',
    path: '/office/feeds/{id}/',
    summary: 'Remove a feed that no direction or market price uses',
    access: 'set-rates',
    params: feedParams,
    reply: empty,
  },
  'office.feedRates': {
    method: 'GET',
    path: '/office/feeds/{id}/rates/',
    summary: "A feed's last good rates",
    access: 'set-rates',
    params: feedParams,
    reply: feedRates,
  },
  'office.refreshFeed': {
    method: 'POST',
    path: '/office/feeds/{id}/refresh/',
    summary: 'Poll a feed now',
    access: 'set-rates',
    params: feedParams,
    reply: feedRates,
  },
});
