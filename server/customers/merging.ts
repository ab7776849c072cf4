import { audit } from '../audit/audit';
import type { Tx } from '../office/transact';
import { conflict, invalid, type Refusal } from '../refusal';
import { findCustomer, notifyOfCustomer, withThoseMergedInto } from './records';

export const MAX_RECORDS = 100;

export function mergedMeanwhile(): Refusal {
  return conflict('changed_meanwhile', {
    ru: 'Одну из этих карточек только что объединили с другой. Посмотрите на неё ещё раз.',
    en: 'One of these records has just been merged with another. Look at it again.',
  });
}

async function giveHead(tx: Tx, recordIds: number[], headId: number): Promise<void> {
  await tx.db.updateTable('customers').set({ headId }).where('id', 'in', recordIds).execute();
}

/** Both must be heads, as they were on the screen. A merge that is already so is no fault. */
export async function merge(tx: Tx, id: number, into: number, actorId: number | null): Promise<void> {
  if (id === into) throw invalid('into', { ru: 'Выберите другого клиента', en: 'Choose another customer' });
  const [merged, kept] = [await findCustomer(tx, id), await findCustomer(tx, into)];
  if (merged.id === kept.id) return;
  if (merged.id !== id || kept.id !== into) throw mergedMeanwhile();
  if (merged.records.length + kept.records.length > MAX_RECORDS) {
    throw conflict('too_many_records', {
      ru: `В одного клиента можно объединить не больше ${MAX_RECORDS} карточек`,
      en: `At most ${MAX_RECORDS} records can be merged into one customer`,
    });
  }
  await tx.db.updateTable('customers').set({ mergedInto: into }).where('id', '=', id).execute();
  await giveHead(tx, merged.recordIds, into);
  await audit(tx, {
    actorId,
    action: 'customer.merged',
    subject: `customer:${id}`,
    details: { customerId: into },
  });
  for (const customer of [merged, kept]) notifyOfCustomer(tx, customer);
}

/** The record leaves with those that were merged into it. */
export async function unmerge(tx: Tx, id: number, from: number, actorId: number): Promise<void> {
  const customer = await findCustomer(tx, id);
  if (customer.id === id) return;
  if (!customer.records.some((record) => record.id === id && record.mergedInto === from))
    throw mergedMeanwhile();
  await giveHead(tx, withThoseMergedInto(id, customer.records).recordIds, id);
  await tx.db.updateTable('customers').set({ mergedInto: null, headId: null }).where('id', '=', id).execute();
  await audit(tx, {
    actorId,
    action: 'customer.unmerged',
    subject: `customer:${id}`,
    details: { customerId: from },
  });
  notifyOfCustomer(tx, customer);
}
