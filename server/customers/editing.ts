import { email } from '#shared/api/fields';
import type { TypedIdentifier } from '#shared/customers/calls';
import type { IdentifierKind } from '#shared/customers/identifiers';
import type { Localized } from '#shared/i18n/language';
import { checkRequisite } from '#shared/requisites/check';
import { audit } from '../audit/audit';
import type { Tx } from '../office/transact';
import { invalid } from '../refusal';
import { identifiersOf, isDoubtful, learn, renewTerms } from './identifiers';
import { keyOf } from './keys';
import { findCustomer, notifyOfCustomer, type Customer } from './records';

const unreadable: Record<IdentifierKind, Localized> = {
  name: { ru: 'В имени нет букв', en: 'The name has no letters' },
  document: { ru: 'Укажите номер документа', en: "Give the document's number" },
  email: { ru: 'Это не адрес эл. почты', en: 'This is not an e-mail address' },
  phone: { ru: 'Укажите номер телефона', en: 'Give a phone number' },
  account: { ru: 'Укажите реквизиты', en: 'Enter the account' },
};

function checkedValue({ key }: Tx, { kind, value }: TypedIdentifier): string {
  if (kind === 'phone' || kind === 'account') {
    const checked = checkRequisite(kind === 'phone' ? 'phone' : 'text', value);
    if (!checked.ok) throw invalid('value', checked.message);
    return checked.account;
  }
  if (!keyOf(key, kind, value) || (kind === 'email' && !email.safeParse(value).success))
    throw invalid('value', unreadable[kind]);
  return value;
}

/** If the customer has it as a doubtful one, staff hereby vouch for it. */
export async function addIdentifier(
  tx: Tx,
  customer: Customer,
  typed: TypedIdentifier,
  actorId: number,
): Promise<void> {
  const { kind } = typed;
  const expiresOn = kind === 'document' ? typed.expiresOn : undefined;
  const value = checkedValue(tx, typed);
  const key = keyOf(tx.key, kind, value);
  const known = await identifiersOf(tx, customer.recordIds, [kind]);
  const doubtful = known.find((each) => each.key === key && isDoubtful(customer, each));
  if (doubtful)
    await tx.db.updateTable('identifiers').set({ source: 'staff' }).where('id', '=', doubtful.id).execute();
  await learn(tx, [
    { customerId: doubtful?.customerId ?? customer.id, kind, value, expiresOn, source: 'staff' },
  ]);
  await audit(tx, { actorId, action: 'customer.identifier_added', subject: `customer:${customer.id}` });
  notifyOfCustomer(tx, customer);
}

/** Takes it off every record of its customer, since their page shows it once. */
export async function removeIdentifier(tx: Tx, id: number, actorId: number): Promise<void> {
  const found = await tx.db.selectFrom('identifiers').selectAll().where('id', '=', id).executeTakeFirst();
  if (!found) return;
  const customer = await findCustomer(tx, found.customerId);
  const removed = await tx.db
    .deleteFrom('identifiers')
    .where('customerId', 'in', customer.recordIds)
    .where('kind', '=', found.kind)
    .where('key', '=', found.key)
    .returning('customerId')
    .execute();
  for (const { customerId } of removed) await renewTerms(tx, customerId);
  await audit(tx, { actorId, action: 'customer.identifier_removed', subject: `customer:${customer.id}` });
  notifyOfCustomer(tx, customer);
}
