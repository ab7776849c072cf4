import type { Note } from '#shared/customers/schemas';
import { audit } from '../audit/audit';
import type { Tx, View } from '../office/transact';
import { conflict } from '../refusal';
import { addTerms, renewTerms } from './identifiers';
import { termsOfNote } from './keys';
import { findCustomer, notifyOfCustomer, type Customer } from './records';

const MAX_NOTES = 200;

/** The newest first. */
export async function notesOf({ db }: View, { recordIds }: Customer): Promise<Note[]> {
  const notes = await db
    .selectFrom('customerNotes')
    .leftJoin('users', 'users.id', 'authorId')
    .select(['customerNotes.id', 'text', 'at', 'staffName', 'email'])
    .where('customerId', 'in', recordIds)
    .orderBy('customerNotes.id', 'desc')
    .execute();
  return notes.map(({ staffName, email, ...note }) => ({ ...note, author: staffName ?? email }));
}

export async function addNote(tx: Tx, customer: Customer, text: string, authorId: number): Promise<void> {
  const customerId = customer.id;
  const notes = await tx.db
    .selectFrom('customerNotes')
    .select(['text', 'authorId'])
    .where('customerId', '=', customerId)
    .execute();
  if (notes.some((note) => note.text === text && note.authorId === authorId)) return;
  if (notes.length >= MAX_NOTES) {
    throw conflict('too_many_notes', {
      ru: `У клиента уже ${MAX_NOTES} заметок. Управляющий может удалить ненужные.`,
      en: `The customer has ${MAX_NOTES} notes already. A manager can delete some.`,
    });
  }
  await tx.db.insertInto('customerNotes').values({ customerId, text, authorId, at: tx.now }).execute();
  await addTerms(
    tx,
    termsOfNote(text).map((term) => ({ term, customerId })),
  );
  await audit(tx, { actorId: authorId, action: 'customer.note_added', subject: `customer:${customerId}` });
  notifyOfCustomer(tx, customer);
}

export async function removeNote(tx: Tx, id: number, actorId: number): Promise<void> {
  const note = await tx.db
    .deleteFrom('customerNotes')
    .where('id', '=', id)
    .returning('customerId')
    .executeTakeFirst();
  if (!note) return;
  await renewTerms(tx, note.customerId);
  await audit(tx, { actorId, action: 'customer.note_removed', subject: `customer:${note.customerId}` });
  notifyOfCustomer(tx, await findCustomer(tx, note.customerId));
}
