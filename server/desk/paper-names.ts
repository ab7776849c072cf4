import type { Person, TillDocument } from '#shared/desk/schemas';
import { paperName } from '#shared/people/paper-name';
import type { Db } from '../db/database';

/** An address among other words, as in "cashier@example.com (Till 1) → A courier: a note". */
const ADDRESS = /[\w'+.-]+@[\p{L}\d-]+(\.[\p{L}\d-]+)+/gu;

export function personOf(db: Db, id: number): Promise<Person> {
  return db
    .selectFrom('users')
    .select(['id', 'email', 'staffName as name'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}

function addressesIn({ staff, approver, parties }: TillDocument): string[] {
  return [staff, approver, parties?.giver, parties?.receiver].join(' ').toLowerCase().match(ADDRESS) ?? [];
}

/** The books know staff by their login addresses, also within an order's note. This gives each document its `onPaper`. */
export async function withPaperNames(db: Db, documents: TillDocument[]): Promise<TillDocument[]> {
  // No account has an empty address, which keeps the SQL list from being empty.
  const people = await db
    .selectFrom('users')
    .select(['id', 'email', 'staffName as name'])
    .where('email', 'in', ['', ...new Set(documents.flatMap(addressesIn))])
    .execute();
  const names = new Map(people.map((person) => [person.email, paperName(person)]));
  const named = (text: string | null): string | null =>
    text && text.replace(ADDRESS, (address) => names.get(address.toLowerCase()) ?? address);
  return documents.map((document) => ({
    ...document,
    onPaper: { staff: named(document.staff), approver: named(document.approver), note: named(document.note) },
  }));
}
