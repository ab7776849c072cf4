import { z } from 'zod';
import { defineCalls } from '../api/call';
import {
  decimal,
  line,
  pageOf,
  pageQuery,
  percent,
  positiveDecimal,
  saying,
  shown,
  signedDecimal,
  time,
  unsignedDecimal,
  warned,
} from '../api/fields';
import { feedId } from './feed-calls';
import { MAX_TIERS, pair } from './schemas';

export const MAX_DIRECTIONS = 20_000;
const MAX_TTL_SECONDS = 30 * 86_400;

export const baseRate = z.object({ in: decimal, out: decimal });
const asset = line(100).min(1).toUpperCase();

/**
 * Where a rate comes from: the price of `base` in `quote` at `feed`. With `via`, that feed gives only
 * the price of `base` in `via.asset`, and `via.feed` the rest of the way. `base` and `quote` are the
 * assets of the direction's currencies unless given.
 */
const route = z.object({
  feed: feedId,
  base: asset.optional(),
  quote: asset.optional(),
  via: z.object({ asset, feed: feedId }).optional(),
  /** The percentage added to the feed's price; below zero, a discount. */
  premium: signedDecimal
    .refine(
      (value) => /^-?0*\d{1,2}(\.|$)/.test(value),
      saying('Нужно число между −100 и 100', 'Must be between −100 and 100'),
    )
    .optional(),
});
export type Route = z.infer<typeof route>;

/** The fallback is used while the first route has no fresh rate. */
export const rateSource = route.extend({ fallback: route.optional() });
export type RateSource = z.infer<typeof rateSource>;

export const guard = z.enum(['jump', 'round_trip']);
export type Guard = z.infer<typeof guard>;

export const pause = z.enum(['missing', 'zero', 'stale', ...guard.options]);
export type Pause = z.infer<typeof pause>;

/** The margin once the customer gives `from` or more. */
const marginTier = z.object({ from: positiveDecimal, margin: percent });
export type MarginTier = z.infer<typeof marginTier>;

/** A direction as the manager sets it: the base rate, with the margin apart. */
export const officeDirection = z.object({
  from: z.string(),
  to: z.string(),
  /** With a source, the last rate that passed the guards. */
  rate: baseRate,
  source: rateSource.nullable(),
  /** Whether the base rate is that of its two assets' market prices. */
  followsMarket: z.boolean(),
  margin: decimal,
  fee: decimal,
  min: decimal,
  max: decimal,
  enabled: z.boolean(),
  /** The time to pay, where it is not the office's usual one. */
  ttlSeconds: z.int().nullable(),
  /** Why the source's rate cannot be dealt at. */
  pause: pause.nullable(),
  /** The source's rate that a guard is holding back. */
  heldRate: baseRate.nullable(),
  tiers: z.array(z.object({ from: decimal, margin: decimal })),
  /** The price list sets its rate, and `rate` and `margin` only describe that. Changing them takes it off the list. */
  onPriceList: z.boolean(),
  updatedAt: time,
});
export type OfficeDirection = z.infer<typeof officeDirection>;

export const directionInput = z
  .object({
    rate: z.object({ in: positiveDecimal, out: positiveDecimal }).nullish(),
    source: rateSource.nullish(),
    /** A new `rate` or a `source` outranks it. The rate as it was read leaves a follower following, unless this is false. */
    followsMarket: z.boolean().optional(),
    margin: percent.refine(
      (margin) => !/^0*100/.test(margin),
      saying('Маржа должна быть меньше 100%', 'The margin must be below 100%'),
    ),
    fee: unsignedDecimal,
    min: unsignedDecimal,
    max: positiveDecimal,
    enabled: z.boolean(),
    /** Stays as it is when left out. */
    ttlSeconds: z.int().min(1).max(MAX_TTL_SECONDS).nullish(),
    /** Smaller margins for larger amounts. They stay as they are when left out. */
    tiers: z.array(marginTier).max(MAX_TIERS).optional(),
    /** Gives the opposite direction, unless it has a source, the same base rate, as one set by hand. */
    mirror: z.boolean().optional(),
    /** Overrules the guards. Without `warned`, it also accepts whatever rate of the source they are holding back. */
    confirm: z.boolean().optional(),
    warned,
    /** Accepts this `heldRate`. If the source has moved on from it, the answer is 409 `changed_meanwhile`. */
    acceptRate: z.object({ in: positiveDecimal, out: positiveDecimal }).optional(),
    shown,
  })
  .refine(
    ({ rate, source, followsMarket }) => (rate && source ? false : Boolean(rate ?? source ?? followsMarket)),
    {
      path: ['rate'],
      ...saying(
        'Укажите что-то одно: rate, source или followsMarket',
        'Send either rate or source, or followsMarket',
      ),
    },
  );
export type DirectionInput = z.infer<typeof directionInput>;

const directionFilter = pageQuery.extend({
  /** Words that name currencies: the first the from-currency and the second the to-currency; one alone, either. */
  search: line(100).optional(),
  state: z.enum(['open', 'paused', 'off']).optional(),
});
export type DirectionFilter = z.infer<typeof directionFilter>;

/** Each currency is exchanged for the next, and the last for the first. */
export const gainingChain = z.object({
  currencies: z.array(z.string()),
  percent: decimal,
  /** The names of those whose own prices it uses. */
  branches: z.array(z.string()).default([]),
});
export type GainingChain = z.infer<typeof gainingChain>;

export const directionCalls = defineCalls({
  'office.directions': {
    method: 'GET',
    path: '/office/directions/',
    summary: 'The directions, in the order of their currencies',
    access: 'set-rates',
    query: directionFilter,
    reply: pageOf(officeDirection),
  },
  'office.direction': {
    method: 'GET',
    path: '/office/directions/{from}/{to}/',
    summary: 'One direction',
    access: 'set-rates',
    params: pair,
    reply: officeDirection,
  },
  'office.gainingChain': {
    method: 'GET',
    path: '/office/gaining-chain/',
    summary:
      'A chain of open directions that gains a customer money at the fullest discount, if there is one',
    access: 'set-rates',
    reply: z.object({ chain: gainingChain.nullable() }),
  },
  'office.setDirection': {
    method: 'PUT',
    path: '/office/directions/{from}/{to}/',
    summary: 'Add or change a direction; a guard answers 409 `confirm_required`',
    access: 'set-rates',
    params: pair,
    body: directionInput,
    reply: officeDirection,
  },
});
