import type { Db } from '../db/database';
import { readFact, writeFact } from './facts';
import type { View } from './transact';

/** Each table whose numbers people see on paper, in letters or in a bank's statement, and the column that holds them. */
const columns = {
  bookings: 'id',
  claims: 'number',
  deals: 'id',
  receipts: 'id',
  shifts: 'id',
  tillDocuments: 'number',
  transits: 'id',
  withdrawals: 'id',
} as const;

export type NumberedTable = keyof typeof columns;
export const numberedTables = Object.keys(columns) as NumberedTable[];

/** The last number that a restore has put out of use, or 0. */
export async function skippedUpTo(db: Db, table: NumberedTable): Promise<number> {
  return Number((await readFact(db, `skipped:${table}`)) ?? 0);
}

export async function skipUpTo(db: Db, table: NumberedTable, number: number): Promise<void> {
  await writeFact(db, `skipped:${table}`, String(number));
}

export async function highestNumber(db: Db, table: NumberedTable): Promise<number> {
  const { highest } = await db
    .selectFrom(table)
    .select(({ fn }) => fn.max(db.dynamic.ref(columns[table])).as('highest'))
    .executeTakeFirstOrThrow();
  return Math.max(Number(highest), await skippedUpTo(db, table));
}

/** The number for a new row. Until the first restore it is undefined, and the database counts by itself. */
export async function nextNumber({ db, office }: View, table: NumberedTable): Promise<number | undefined> {
  return office.skipsNumbers ? (await highestNumber(db, table)) + 1 : undefined;
}
