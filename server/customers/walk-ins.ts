import type { ShownCustomer } from '#shared/customers/shown';
import { compareNames } from '#shared/identity/names';
import type { Tx, View } from '../office/transact';
import { identifiersOf, learn, type Origin } from './identifiers';
import { keyOf } from './keys';
import { findCustomer, isGuest, newRecord, type Customer } from './records';
import { countExchange, uncountExchange, type Counted } from './turnover';

/** More records than this have one number only if it was typed to get past the field. */
const MAX_HOLDERS = 20;

export function isHeldBy(name: string, { holder }: { holder: string | null }): boolean {
  return holder === null || compareNames(holder, name) !== 'different';
}

/**
 * The record that an ID belongs to, if there is one: that with the same document in much the same name. A number
 * in another name may be a slip, so it gets a record of its own, and staff see that the two share a document.
 * An ID that nobody has yet belongs to the customer whom the cashier chose, unless that is only a guest's address.
 */
export async function findWalkIn(
  view: View,
  { id, name, document }: ShownCustomer,
): Promise<number | undefined> {
  const chosen = id === undefined ? undefined : await findCustomer(view, id);
  const found = await view.db
    .selectFrom('identifiers')
    .select(['customerId', 'holder'])
    .where('kind', '=', 'document')
    .where('key', '=', keyOf(view.key, 'document', document))
    .where('source', '!=', 'bearer')
    .orderBy('customerId')
    .limit(MAX_HOLDERS)
    .execute();
  const holders = found.filter((each) => isHeldBy(name, each)).map(({ customerId }) => customerId);
  return (
    holders.find((holder) => chosen?.recordIds.includes(holder)) ??
    holders[0] ??
    chosen?.records.find((record) => !isGuest(record) && record.erasedAt === null)?.id
  );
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
  deal: Counted & { id: number; reversedAt: string | null },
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

/** An account takes an ID that is new to the office, if it has none in another name. */
async function takesNewId(view: View, customer: Customer, recordId: number, name: string): Promise<boolean> {
  if (!customer.records.some(({ id, userId }) => id === recordId && userId !== null)) return false;
  const documents = await identifiersOf(view, customer.recordIds, ['document']);
  return documents.every((each) => each.source === 'bearer' || isHeldBy(name, each));
}

/**
 * Keeps an ID that was shown for a claim of this record. Anyone can book under a stranger's address, or be sent for
 * another's cash. So unless it is plainly the customer's, it is kept as a bearer's, which leads nobody to their discount.
 */
export async function learnIdForClaim(
  tx: Tx,
  recordId: number,
  { name, document, expiresOn }: ShownCustomer,
  origin: Origin,
): Promise<void> {
  const shown = { name, document, expiresOn };
  const customer = await findCustomer(tx, recordId);
  const holder = await findWalkIn(tx, shown);
  const isOwn = holder ? customer.recordIds.includes(holder) : await takesNewId(tx, customer, recordId, name);
  if (isOwn) await learnId(tx, holder ?? recordId, shown, origin);
  else await learnId(tx, recordId, shown, { ...origin, source: 'bearer' });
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
  const origin = { source: 'counter', sourceId: claim?.number, at } as const;
  if (claim?.customerId) {
    await learnIdForClaim(tx, claim.customerId, shown, origin);
    return claim.customerId;
  }
  const customerId = await recordOfWalkIn(tx, shown, at);
  await learnId(tx, customerId, shown, origin);
  if (!claim) return customerId;
  const { baseValue } = await tx.db
    .updateTable('claims')
    .set({ customerId })
    .where('number', '=', claim.number)
    .returning('baseValue')
    .executeTakeFirstOrThrow();
  if (claim.status === 'completed') await countExchange(tx, { customerId, baseValue }, at);
  return customerId;
}
