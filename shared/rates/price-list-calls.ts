import { z } from 'zod';
import { defineCalls } from '../api/call';
import {
  currencyCode,
  decimal,
  id,
  idParam,
  line,
  positiveDecimal,
  saying,
  signedDecimal,
  time,
  unsignedDecimal,
  warned,
} from '../api/fields';
import { gainingChain, pause } from './direction-calls';
import { MAX_TIERS, pair } from './schemas';

const MAX_PRICE_ROWS = 500;
export const MAX_PRICE_DECIMALS = 8;
const MAX_PER = 1_000_000;

/** The `revision` of a row that the list does not have. */
export const NO_ROW = 'none';

/** A whole number of units. It travels as a string like any amount, but a number is understood. */
const per = z
  .union([z.string(), z.number()])
  .transform(String)
  .refine(
    (value) => /^[1-9]\d*$/.test(value) && Number(value) <= MAX_PER,
    saying(`Нужно целое число от 1 до ${MAX_PER}`, `Use a whole number from 1 to ${MAX_PER}`),
  );

/** From `from` units of the asset on. */
const priceTier = z.object({ from: positiveDecimal, buy: positiveDecimal, sell: positiveDecimal });
export type PriceTier = z.infer<typeof priceTier>;

/** The office buys `buy` below its feed's price and sells `sell` above it: in percent, or in the base currency for `per` units. */
const follow = z.object({ unit: z.enum(['percent', 'amount']), buy: unsignedDecimal, sell: unsignedDecimal });
export type Follow = z.infer<typeof follow>;

/** What a branch adds to each price of the main list, tiers included. */
const distance = z.object({ buy: signedDecimal, sell: signedDecimal });
export type Distance = z.infer<typeof distance>;

/** A row is sent whole: `buy` and `sell`, or `follow` in the main list, or `distance` in a branch's. */
export const priceRowInput = z.object({
  asset: currencyCode,
  per: per.default('1'),
  /** Left out, the row keeps its decimals, and gains any more that its prices are typed with. */
  decimals: z.int().min(0).max(MAX_PRICE_DECIMALS).optional(),
  buy: positiveDecimal.optional(),
  sell: positiveDecimal.optional(),
  /** With `follow`, they keep their distance from `buy` and `sell`, or from the feed's prices if those are left out. */
  tiers: z.array(priceTier).max(MAX_TIERS).default([]),
  follow: follow.nullish(),
  distance: distance.nullish(),
  /** As it was read. If someone has changed the row since, the answer is 409 `changed_meanwhile`, with the list in `current`. */
  revision: line(100).optional(),
});
export type PriceRowInput = z.output<typeof priceRowInput>;

export const priceListInput = z.object({
  branchId: id.nullish(),
  rows: z.array(priceRowInput).max(MAX_PRICE_ROWS),
  /** Assets to take off. A branch goes back to the main prices; the main list turns the asset's cash directions off. */
  remove: z.array(currencyCode).max(MAX_PRICE_ROWS).optional(),
  confirm: z.boolean().optional(),
  warned,
});
export type PriceListInput = z.output<typeof priceListInput>;

/** Prices are in the base currency for `per` units, written with `decimals` decimals. */
const priceRow = z.object({
  asset: z.string(),
  per: decimal,
  decimals: z.int(),
  buy: decimal,
  sell: decimal,
  tiers: z.array(z.object({ from: decimal, buy: decimal, sell: decimal })),
  follow: follow.nullable(),
  distance: distance.nullable(),
  /** In a branch's list: the row is the main list's. */
  inherited: z.boolean(),
  /** The market price of `per` units. */
  market: decimal,
  /** Whether a feed gives the market price, so that the row can follow it. */
  hasFeed: z.boolean(),
  /** Why a row that follows its feed cannot be dealt at. */
  pause: pause.nullable(),
  /** The row's directions that were given a rate of their own. Saving the row brings them back. */
  apart: z.array(pair),
  revision: z.string(),
  updatedAt: time,
});
export type PriceRow = z.infer<typeof priceRow>;

export const priceList = z.object({
  baseCurrency: z.string(),
  rows: z.array(priceRow),
  /** The cash assets that have no row, with the market price of one unit. */
  unlisted: z.array(z.object({ asset: z.string(), market: decimal, hasFeed: z.boolean() })),
});
export type PriceList = z.infer<typeof priceList>;

const priceListPreview = priceList.extend({
  /** `asset` is null for the chain. `message` is in the language of `Accept-Language`. */
  warnings: z.array(z.object({ guard: z.string(), asset: z.string().nullable(), message: z.string() })),
  chain: gainingChain.nullable(),
  /** Saving with this and `confirm` overrules these warnings, and no others. */
  warned: z.string(),
});
export type PriceListPreview = z.infer<typeof priceListPreview>;

export const priceListCalls = defineCalls({
  'office.priceList': {
    method: 'GET',
    path: '/office/price-list/',
    summary: 'The buy and sell prices of cash: the main list, or those that hold in a branch',
    access: 'set-prices',
    query: z.object({ branchId: z.union([z.literal('').transform(() => undefined), idParam]).optional() }),
    reply: priceList,
  },
  'office.savePriceList': {
    method: 'PUT',
    path: '/office/price-list/',
    summary: 'Set the named rows, all or none; a guard answers 409 `confirm_required`',
    access: 'set-prices',
    body: priceListInput,
    reply: priceList,
  },
  'office.previewPriceList': {
    method: 'POST',
    path: '/office/price-list/preview/',
    summary: 'The list as saving would leave it, and what the guards say; nothing is saved',
    access: 'set-prices',
    body: priceListInput,
    reply: priceListPreview,
  },
});
