import { createHash } from 'node:crypto';
import type { Person, TillDocument } from '#shared/desk/schemas';
import { paperName } from '#shared/people/paper-name';
import { letterheadOf } from '#shared/printing/letterhead';
import type { Db } from '../db/database';
import type { Tx, View } from '../office/transact';
import type { PaperNames } from './tables';

/** An address among other words, as in "cashier@example.com (Till 1) → A courier: a note". */
const ADDRESS = /[\w'+.-]+@[\p{L}\d-]+(\.[\p{L}\d-]+)+/gu;

export function personOf(db: Db, id: number): Promise<Person> {
  return db
    .selectFrom('users')
    .select(['id', 'email', 'staffName as name'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}

/** A receipt names as its cashier whoever held the till. A manager who booked it there is its approver. */
function signersOf({
  series,
  cashier,
  staff,
  approver,
}: TillDocument): Pick<TillDocument, 'staff' | 'approver'> {
  if (series !== 'receipt' || !cashier || cashier === staff) return { staff, approver };
  return { staff: cashier, approver: approver ?? staff };
}

/** The books know staff by their login addresses, also within an order's note. */
function addressesIn({ cashier, staff, approver, note }: TillDocument): string[] {
  return [cashier, staff, approver, note].join(' ').toLowerCase().match(ADDRESS) ?? [];
}

/** Gives the names that any of these documents would be printed with today. */
async function namesToday(
  { db, office }: View,
  documents: TillDocument[],
): Promise<(document: TillDocument) => PaperNames> {
  // No account has an empty address, which keeps the SQL list from being empty.
  const accounts = await db
    .selectFrom('users')
    .select(['id', 'email', 'staffName as name'])
    .where('email', 'in', ['', ...new Set(documents.flatMap(addressesIn))])
    .orderBy('id')
    .execute();
  return (document) => {
    const addresses = addressesIn(document);
    const people = accounts.filter(({ email }) => addresses.includes(email));
    return {
      office: document.office,
      letterhead: letterheadOf(office.settings),
      branch: document.branch.name,
      address: document.branch.address,
      till: document.till.name,
      people: Object.fromEntries(people.map((person) => [person.email, paperName(person)])),
    };
  };
}

/** Gives each document its `letterhead` and `onPaper`: as it was first printed, or else as it would be today. */
export async function withPaperNames(view: View, documents: TillDocument[]): Promise<TillDocument[]> {
  const today = await namesToday(view, documents);
  const printed = await view.db
    .selectFrom('tillDocuments')
    .innerJoin('printedNames', 'printedNames.digest', 'tillDocuments.printedWith')
    .select(['id', 'names'])
    .where('id', 'in', [0, ...documents.map(({ id }) => id)])
    .execute();
  const kept = new Map(printed.map(({ id, names }) => [id, names]));
  return documents.map((document) => {
    const { letterhead, people, ...places } = kept.get(document.id) ?? today(document);
    const named = (text: string | null): string | null =>
      text && text.replace(ADDRESS, (address) => people[address.toLowerCase()] ?? address);
    const { staff, approver } = signersOf(document);
    return {
      ...document,
      letterhead,
      onPaper: { ...places, staff: named(staff), approver: named(approver), note: named(document.note) },
    };
  });
}

/** Keeps today's names for every copy of a document, unless it has its own already. */
export async function keepPaperNames(tx: Tx, document: TillDocument): Promise<void> {
  const names = JSON.stringify((await namesToday(tx, [document]))(document));
  const digest = createHash('sha256').update(names).digest('base64url');
  await tx.db
    .insertInto('printedNames')
    .values({ digest, names })
    .onConflict((row) => row.doNothing())
    .execute();
  await tx.db
    .updateTable('tillDocuments')
    .set({ printedWith: digest })
    .where('id', '=', document.id)
    .where('printedWith', 'is', null)
    .execute();
}
