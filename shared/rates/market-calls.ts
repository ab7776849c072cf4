import { z } from 'zod';
import { defineCalls } from '../api/call';
import {
  currencyCode,
  decimal,
  line,
  pageOf,
  pageQuery,
  positiveDecimal,
  shown,
  time,
  unsignedDecimal,
  warned,
} from '../api/fields';
import { MAX_CURRENCIES } from '../catalogue/currency-calls';
import { baseRate, gainingChain, pause, rateSource } from './direction-calls';

/** In the order of precedence: a feed's price, else the middle of the price list, else a typed one. */
const priceOrigin = z.enum(['feed', 'list', 'typed']);
export type PriceOrigin = z.infer<typeof priceOrigin>;

const marketPrice = z.object({
  asset: z.string(),
  /** Of one unit, in the base currency. While paused, the last that passed the guards. */
  price: decimal,
  origin: priceOrigin,
  source: rateSource.nullable(),
  /** Between the price list's buy and sell, where the list sets them. */
  middle: decimal.nullable(),
  /** Why the feed's price cannot be dealt at. */
  pause: pause.nullable(),
  /** The feed's price that a guard is holding back. */
  heldPrice: decimal.nullable(),
  movedAt: time.nullable(),
});
export type MarketPrice = z.infer<typeof marketPrice>;

/** What is left out stays as it is. */
const priceInput = z.object({
  asset: currencyCode,
  /** Refused while a feed or the price list sets the price. */
  price: positiveDecimal.optional(),
  /** Asked for the asset in the base currency, unless it names others. */
  source: rateSource.nullish(),
  /** Accepts this `heldPrice`. If the feed has moved on from it, the answer is 409 `changed_meanwhile`. */
  acceptPrice: unsignedDecimal.optional(),
  shown,
});
export type PriceInput = z.infer<typeof priceInput>;

/** Which directions are to follow the market, and how. */
const moveTerms = z.object({
  /** As in the list of directions. */
  search: line(100).optional(),
  /** `fit` works out the margin that leaves a customer's rate as it is; `keep` lets the rate move. */
  margins: z.enum(['fit', 'keep']).default('fit'),
  /** `all` also takes those that have a feed of their own. */
  which: z.enum(['by_hand', 'all']).default('by_hand'),
});
export type MoveTerms = z.infer<typeof moveTerms>;

/** The rate is the one that a guest is offered. */
const offer = z.object({ rate: baseRate, margin: decimal });

const movePreview = z.object({
  count: z.int(),
  /** Those whose rate moves furthest. `percent` is what a customer gets more, or below zero less. */
  changes: z.array(
    z.object({ from: z.string(), to: z.string(), before: offer, after: offer, percent: decimal }),
  ),
  /** What would gain a customer money afterwards. */
  chain: gainingChain.nullable(),
  /** How many would be paused, because a market price is. */
  paused: z.int(),
  digest: z.string(),
});
export type MovePreview = z.infer<typeof movePreview>;

export const marketCalls = defineCalls({
  'office.marketPrices': {
    method: 'GET',
    path: '/office/market-prices/',
    summary: 'The market price of each asset but the base currency',
    access: 'set-rates',
    reply: z.array(marketPrice),
  },
  'office.setMarketPrices': {
    method: 'PUT',
    path: '/office/market-prices/',
    summary: 'Type market prices or give them feeds, all or none; a guard answers 409 `confirm_required`',
    access: 'set-rates',
    body: z.object({
      prices: z.array(priceInput).min(1).max(MAX_CURRENCIES),
      confirm: z.boolean().optional(),
      warned,
    }),
    reply: z.array(marketPrice),
  },
  'office.marketHistory': {
    method: 'GET',
    path: '/office/market-prices/{asset}/history/',
    summary: "An asset's market prices, newest first; with `at`, from the one that held then",
    access: 'set-rates',
    params: z.object({ asset: currencyCode }),
    query: pageQuery.extend({ at: z.iso.datetime({ offset: true }).optional() }),
    reply: pageOf(z.object({ id: z.int(), at: time, price: decimal, origin: priceOrigin })),
  },
  'office.previewMoveToMarket': {
    method: 'GET',
    path: '/office/move-to-market/',
    summary: 'What would change if these directions followed the market prices',
    access: 'set-rates',
    query: moveTerms,
    reply: movePreview,
  },
  'office.moveToMarket': {
    method: 'POST',
    path: '/office/move-to-market/',
    summary: 'Make directions follow the market prices, as the preview with this `digest` showed',
    access: 'set-rates',
    body: moveTerms.extend({ digest: line(100) }),
    reply: z.object({ count: z.int() }),
  },
});
