import type { IdentifierKind } from '#shared/customers/identifiers';
import { audit } from '../audit/audit';
import type { Tx, View } from '../office/transact';
import { mergedMeanwhile } from './merging';
import { customersAmong, findCustomer, notifyOfCustomer, recordsOfAll, type Customer } from './records';
import { sharersOf } from './sharing';

/** Namesakes are too common to point out. */
const TELLING_KINDS: IdentifierKind[] = ['document', 'account', 'phone', 'email'];

/** Another customer who may be the same person. */
interface Lookalike extends Customer {
  /** The first customer's identifiers that this one has too. */
  identifierIds: number[];
  /** Staff have said that they are two people. */
  apart: boolean;
}

export async function lookalikesOf(view: View, { recordIds }: Customer): Promise<Lookalike[]> {
  const shared = await sharersOf(view, recordIds, TELLING_KINDS);
  if (shared.length === 0) return [];
  const records = await recordsOfAll(
    view,
    shared.map(({ customerId }) => customerId),
  );
  const apart = await view.db
    .selectFrom('customersApart')
    .select('otherId')
    .where('customerId', 'in', recordIds)
    .execute();
  return customersAmong(records).map((other) => ({
    ...other,
    identifierIds: shared.flatMap((each) =>
      other.recordIds.includes(each.customerId) ? each.identifierId : [],
    ),
    apart: apart.some(({ otherId }) => other.recordIds.includes(otherId)),
  }));
}

/** Only stops the two being pointed out. They can still be merged, and the checks still follow what they share. */
export async function keepApart(tx: Tx, id: number, from: number, actorId: number): Promise<void> {
  const [one, other] = [await findCustomer(tx, id), await findCustomer(tx, from)];
  if (one.id === other.id) throw mergedMeanwhile();
  const added = await tx.db
    .insertInto('customersApart')
    .values([
      { customerId: id, otherId: from },
      { customerId: from, otherId: id },
    ])
    .onConflict((row) => row.doNothing())
    .returning('customerId')
    .execute();
  if (added.length === 0) return;
  await audit(tx, {
    actorId,
    action: 'customer.kept_apart',
    subject: `customer:${id}`,
    details: { customerId: from },
  });
  notifyOfCustomer(tx, one);
}
