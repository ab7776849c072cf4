import type { ShownCustomer } from '#shared/customers/shown';
import { compareNames } from '#shared/identity/names';
import type { Tx, View } from '../office/transact';
import { learn, type Origin } from './identifiers';
import { keyOf } from './keys';
import { findCustomer, newRecord } from './records';
import { countExchange, uncountExchange, type Exchange } from './turnover';

/** More records than this have one number only if it was typed to get past the field. */
const MAX_HOLDERS = 20;

/**
 * The record that an ID belongs to, if there is one: that with the same document in much the same name. A number
 * in another name may be a slip, so it gets a record of its own, and staff see that the two share a document.
 * If the cashier chose a customer, it is always one of theirs.
 */
export async function findWalkIn(
  view: View,
  { id, name, document }: ShownCustomer,
): Promise<number | undefined> {
  const chosen = id === undefined ? undefined : await findCustomer(view, id);
  let holders = view.db
    .selectFrom('identifiers')
    .select(['customerId', 'holder'])
    .where('kind', '=', 'document')
    .where('key', '=', keyOf(view.key, 'document', document));
  if (chosen) holders = holders.where('customerId', 'in', chosen.recordIds);
  const found = await holders.orderBy('customerId').limit(MAX_HOLDERS).execute();
  const namesake = found.find(({ holder }) => holder === null || compareNames(holder, name) !== 'different');
  return namesake?.customerId ?? chosen?.id;
}

export function learnId(tx: Tx, customerId: number, shown: ShownCustomer, origin: Origin): Promise<void> {
  const { name, document, expiresOn } = shown;
  return learn(tx, [
    { ...origin, customerId, kind: 'name', value: name },
    { ...origin, customerId, kind: 'document', value: document, holder: name, expiresOn },
  ]);
}

/** The record of whoever showed this ID, made if there is none. Give it the ID with `learnId`. */
export async function recordOfWalkIn(tx: Tx, shown: ShownCustomer, at = tx.now): Promise<number> {
  return (await findWalkIn(tx, shown)) ?? newRecord(tx, at);
}

/** A deal counts towards its customer's turnover unless it is reversed. What it was first to tell gets its number. */
export async function followDeal(
  tx: Tx,
  deal: Exchange & { id: number; reversedAt: string | null },
): Promise<void> {
  if (deal.customerId === null) return;
  if (deal.reversedAt) return uncountExchange(tx, deal);
  await countExchange(tx, deal);
  await tx.db
    .updateTable('identifiers')
    .set({ sourceId: deal.id })
    .where('customerId', '=', deal.customerId)
    .where('source', '=', 'deal')
    .where('sourceId', 'is', null)
    .execute();
}

interface Visit {
  number: number;
  customerId: number | null;
  status: string;
}

/** Keeps an ID that was shown for cash, and gives its record. A claim that had none is tied to it. */
export async function learnAtCounter(
  tx: Tx,
  shown: ShownCustomer,
  claim: Visit | undefined,
  at = tx.now,
): Promise<number> {
  const customerId = claim?.customerId ?? (await recordOfWalkIn(tx, shown, at));
  await learnId(tx, customerId, shown, { source: 'counter', sourceId: claim?.number, at });
  if (claim?.customerId !== null) return customerId;
  const { baseValue } = await tx.db
    .updateTable('claims')
    .set({ customerId })
    .where('number', '=', claim.number)
    .returning('baseValue')
    .executeTakeFirstOrThrow();
  if (claim.status === 'completed') await countExchange(tx, { customerId, baseValue }, at);
  return customerId;
}
