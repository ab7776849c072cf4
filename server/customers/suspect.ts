import type { Belonging, Suspect } from '../blocks/offer';
import type { View } from '../office/transact';
import { identifiersOf, isDoubtful } from './identifiers';
import { findCustomer, isOnlyGuest } from './records';
import { sharersOf } from './sharing';
import type { IdentifierRow } from './tables';

/** Whether more than the customer's own typing shows that it is theirs. */
async function isShown({ db }: View, { kind, source, sourceId, value }: IdentifierRow): Promise<boolean> {
  if (source === 'sign_up') {
    const user = await db
      .selectFrom('users')
      .select('activated')
      .where('email', '=', value)
      .executeTakeFirst();
    return user?.activated ?? false;
  }
  if (source !== 'claim') return source !== 'saved_card';
  const claim = await db
    .selectFrom('claims')
    .select('received')
    .where('number', '=', sourceId ?? 0)
    .executeTakeFirst();
  return kind !== 'email' && (claim?.received ?? 0n) > 0n;
}

export async function suspectOfCustomer(view: View, customerId: number): Promise<Suspect> {
  const customer = await findCustomer(view, customerId);
  const { id, recordIds } = customer;
  const identifiers = await identifiersOf(view, recordIds);
  const sharers = await sharersOf(view, recordIds, ['email', 'phone', 'account', 'document']);
  const belongings: Belonging[] = [];
  for (const identifier of identifiers.toReversed()) {
    const { kind, value } = identifier;
    const isShared = sharers.some(({ identifierId }) => identifierId === identifier.id);
    const mayBeStrangers = !isOnlyGuest(customer) && isDoubtful(customer, identifier);
    const doubt = isShared ? 'shared' : !mayBeStrangers && (await isShown(view, identifier)) ? null : 'typed';
    belongings.push({ sort: kind === 'phone' ? 'account' : kind, value, doubt });
  }
  return { list: { key: `customer:${id}`, name: String(id), source: 'customer' }, belongings };
}
