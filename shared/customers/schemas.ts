import { z } from 'zod';
import { decimal, id, time } from '../api/fields';
import { claimStatuses } from '../claims/status';
import { identifierKinds, sources } from './identifiers';

const kind = z.enum(identifierKinds);
/** It may be a stranger's: a guest typed it, or it is an ID that somebody showed for a claim. */
const doubtful = z.boolean();

/** Enough to tell one customer from another, and to serve them. */
export const customerSummary = z.object({
  id,
  /** That of their own newest document, or else the surest that the office has met. */
  name: z.string().nullable(),
  email: z.string().nullable(),
  /** A guest's address is whatever was typed, and so is that of an `unconfirmed` account. */
  standing: z.enum(['account', 'unconfirmed', 'guest', 'walk_in']),
  /** The newest first, and the doubtful last. */
  documents: z.array(
    z.object({
      number: z.string(),
      holder: z.string().nullable(),
      expiresOn: z.string().nullable(),
      doubtful,
    }),
  ),
  /** The percentage of the margin that the turnover earns. */
  discount: decimal,
  seenAt: time,
});
export type CustomerSummary = z.infer<typeof customerSummary>;

const totals = {
  /** Completed claims and unreversed deals. */
  exchanges: z.int(),
  /** Their worth in the base currency, with what was brought in from before the office moved. */
  turnover: decimal,
};

export const listedCustomer = customerSummary.extend({
  ...totals,
  /** Another record has one of their cards, wallets, phones, addresses or documents, and staff have not kept the two apart. */
  shares: z.boolean(),
});
export type ListedCustomer = z.infer<typeof listedCustomer>;

const identifier = z.object({
  id,
  kind,
  /** A card or a wallet is masked. */
  value: z.string(),
  /** The name in a document. */
  holder: z.string().nullable(),
  expiresOn: z.string().nullable(),
  source: z.enum(sources),
  /** The claim's number, if a claim was the source. */
  claimNumber: z.int().nullable(),
  doubtful,
  addedAt: time,
});
export type Identifier = z.infer<typeof identifier>;

export const note = z.object({ id, text: z.string(), author: z.string().nullable(), at: time });
export type Note = z.infer<typeof note>;

/** What a cashier sees: no cards, no wallets and no turnover. */
export const customerCard = customerSummary.extend({
  identifiers: z.array(identifier),
  notes: z.array(note),
  chats: z.array(z.object({ id, open: z.boolean(), lastAt: time })),
});
export type CustomerCard = z.infer<typeof customerCard>;

export const customerRecord = customerCard.extend({
  ...totals,
  broughtTurnover: decimal,
  /** Other customers who have some of the same identifiers. `apart` if staff have said that they are two people. */
  sharers: z.array(customerSummary.extend({ identifiers: z.array(identifier), apart: z.boolean() })),
  /** The records that were merged into this customer, each as it would stand alone. */
  merged: z.array(customerSummary.extend({ mergedInto: id })),
});
export type CustomerRecord = z.infer<typeof customerRecord>;

const exchange = z.object({ at: time, from: z.string(), to: z.string(), give: decimal, get: decimal });

export const pastExchange = z.discriminatedUnion('kind', [
  exchange.extend({
    kind: z.literal('claim'),
    number: z.int(),
    uuid: z.string(),
    status: z.enum(claimStatuses),
  }),
  exchange.extend({
    kind: z.literal('deal'),
    /** Of its receipt, which the register lists under this `day` and `tillId`. */
    number: z.int(),
    day: z.string(),
    tillId: id,
    reversed: z.boolean(),
  }),
]);
export type PastExchange = z.infer<typeof pastExchange>;
