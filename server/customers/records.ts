import { sql } from 'kysely';
import type { Time } from '../clock';
import { groupedBy } from '../grouped';
import type { Tx, View } from '../office/transact';
import { notFound } from '../refusal';
import type { CustomerRow } from './tables';

const NO_SUCH_CUSTOMER = { ru: 'Такого клиента нет', en: 'There is no such customer' };

/** In a query on `customers`: the id of a record's head, which is its own unless it was merged. */
export const headId = sql<number>`coalesce(customers."headId", customers.id)`;

function headOf({ id, headId: head }: Pick<CustomerRow, 'id' | 'headId'>): number {
  return head ?? id;
}

/** Such a record is only an address that somebody typed, and anyone can add to it. */
export function isGuest({ guestEmail }: Pick<CustomerRow, 'guestEmail'>): boolean {
  return guestEmail !== null;
}

export function isOnlyGuest({ records }: Customer): boolean {
  return records.every(isGuest);
}

function recordsWhere(
  { db }: Pick<View, 'db'>,
  column: 'id' | 'userId',
  ids: number[],
): Promise<CustomerRow[]> {
  const heads = db.selectFrom('customers').select(headId.as('id')).where(column, 'in', ids);
  const all = db.selectFrom('customers').selectAll();
  return all
    .where('id', 'in', heads)
    .unionAll(all.where('headId', 'in', heads))
    .orderBy('id')
    .execute();
}

/** Every record of the customers to whom these records belong, the oldest first. */
export async function recordsOfAll(view: Pick<View, 'db'>, ids: number[]): Promise<CustomerRow[]> {
  return ids.length === 0 ? [] : recordsWhere(view, 'id', ids);
}

/** The account's record with those that staff have joined to it. None for staff who were never customers. */
export function recordsOfAccount(view: Pick<View, 'db'>, userId: number): Promise<CustomerRow[]> {
  return recordsWhere(view, 'userId', [userId]);
}

/** The ids of every record of one customer, given any of them. Claims and deals keep the record that they were made with. */
export async function recordIdsOf(view: Pick<View, 'db'>, id: number): Promise<number[]> {
  return (await recordsOfAll(view, [id])).map((record) => record.id);
}

/** A head record, and all its records with itself among them. */
export interface Customer {
  id: number;
  records: CustomerRow[];
  recordIds: number[];
}

export function customersAmong(records: CustomerRow[]): Customer[] {
  return [...groupedBy(records, headOf)].map(([id, own]) => ({
    id,
    records: own,
    recordIds: own.map((record) => record.id),
  }));
}

/** The customer that a merged record would be if it stood alone. */
export function withThoseMergedInto(id: number, all: CustomerRow[]): Customer {
  const recordIds = [id];
  for (const parent of recordIds)
    recordIds.push(...all.filter(({ mergedInto }) => mergedInto === parent).map((record) => record.id));
  return { id, records: all.filter((record) => recordIds.includes(record.id)), recordIds };
}

export function lastSeen({ records }: Customer): Time {
  return records.reduce((last, { seenAt }) => (seenAt > last ? seenAt : last), '');
}

/** Tells staff's pages, and the customer's accounts, whose discount may have changed. */
export function notifyOfCustomer(tx: Tx, { records }: Customer): void {
  const accounts = records.flatMap(({ userId }) => (userId === null ? [] : (`user:${userId}` as const)));
  tx.notify({ topic: 'loyalty', to: ['find-customers', ...accounts] });
}

/** By any of their records. */
export async function findCustomer(view: Pick<View, 'db'>, id: number): Promise<Customer> {
  const [customer] = customersAmong(await recordsOfAll(view, [id]));
  if (!customer) throw notFound(NO_SUCH_CUSTOMER);
  return customer;
}

/** The record of an account or of a guest's address, made if there is none. It takes one statement. */
export async function recordFor(tx: Tx, owner: { userId: number } | { guestEmail: string }): Promise<number> {
  const { id } = await tx.db
    .insertInto('customers')
    .values({ ...owner, createdAt: tx.now, seenAt: tx.now })
    .onConflict((row) =>
      row.column('userId' in owner ? 'userId' : 'guestEmail').doUpdateSet({ seenAt: tx.now }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** A record with neither an account nor a guest's address. */
export async function newRecord(tx: Tx, at: Time = tx.now): Promise<number> {
  const { id } = await tx.db
    .insertInto('customers')
    .values({ createdAt: at, seenAt: at })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
