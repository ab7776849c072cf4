import { z } from 'zod';
import { currencyCode, decimal, id } from '../api/fields';
import { requisiteKinds } from '../requisites/kinds';

export const currencyKind = z.enum(['cash', 'bank', 'crypto']);
export type CurrencyKind = z.infer<typeof currencyKind>;

/** What a payout is addressed by. `text` is any other account, which cannot be checked, or a wallet on a `network` not named here. */
export const requisiteKind = z.enum(requisiteKinds);
export type RequisiteKind = z.infer<typeof requisiteKind>;

/** The notes and coins of a currency, largest first. Rare ones are counted, but not handed out. */
export const notes = z.object({ usual: z.array(decimal), rare: z.array(decimal) });
export type Notes = z.infer<typeof notes>;

/** An asset on a rail: `SBERRUB` is the asset `RUB` on a Sberbank card. */
export const currency = z.object({
  code: z.string(),
  name: z.string(),
  nameEn: z.string(),
  asset: z.string(),
  kind: currencyKind,
  scale: z.int(),
  step: decimal,
  /** Null for cash. */
  requisite: requisiteKind.nullable(),
  /** The chain that it is sent on. More may be added, so read it through `accountKindOf`. */
  network: z.string().nullish(),
  /** Null unless the office keeps its own list; read it through `notesOf`. */
  notes: notes.nullish(),
});
export type Currency = z.infer<typeof currency>;

export const pair = z.object({ from: currencyCode, to: currencyCode });
export type Pair = z.infer<typeof pair>;

export const MAX_TIERS = 10;

/** What the office does with the listed asset. */
export const listSide = z.enum(['buy', 'sell']);
export type ListSide = z.infer<typeof listSide>;

/** A rate as the price list spells it: `price` of the base currency for `per` units of the asset. */
export const posted = z.object({ side: listSide, per: decimal, decimals: z.int(), price: decimal });
export type Posted = z.infer<typeof posted>;

/** A better rate, once the amount on `side` reaches `from`. */
export const rateTier = z.object({ side: z.enum(['give', 'get']), from: decimal, in: decimal, out: decimal });

const rates = z.object({
  in: decimal,
  out: decimal,
  posted: posted.optional(),
  /** From the smallest amount up. */
  tiers: z.array(rateTier).optional(),
});

/** The margin is inside `out`. The fee is in the to-currency and the limits in the from-currency. */
export const direction = z.object({
  from: z.string(),
  to: z.string(),
  ...rates.shape,
  fee: decimal,
  min: decimal,
  max: decimal,
  /** Set if it follows the market: `in` is the to-asset's price, and `out` this share of the from-asset's. */
  marketShare: decimal.optional(),
  /** The branches that have prices of their own. */
  branches: z.array(rates.extend({ branchId: id })).optional(),
});
export type Direction = z.infer<typeof direction>;

/** `in`, `out` and `posted` are those of the tier that the figures reach. */
export const quoteReply = z.object({
  give: decimal,
  get: decimal,
  fee: decimal,
  in: decimal,
  out: decimal,
  posted: posted.optional(),
});
export type QuoteReply = z.infer<typeof quoteReply>;

export const reserve = z.object({
  currency: z.string(),
  available: decimal,
  /** For cash: a claim draws on one branch, not on the total. */
  branches: z.array(z.object({ branchId: id, available: decimal })).optional(),
});
export type Reserve = z.infer<typeof reserve>;

export const branch = z.object({
  id,
  name: z.string(),
  address: z.string(),
  timeZone: z.string(),
  hours: z.string(),
});
export type Branch = z.infer<typeof branch>;
