import { sql } from 'kysely';
import type { Database, Db } from '#server/db/database';
import { hurry } from './hurry';

/** Far above the ids and numbers of the rows that the service makes itself between two copyings. */
const GAP = 1_000_000;

async function lastOf(db: Db, table: string, column = 'id') {
  const { rows } = await sql<{
    last: bigint;
  }>`select max(${sql.id(column)}) as last from ${sql.id(table)}`.execute(db);
  return Number(rows[0]!.last) + GAP;
}

/** Copies the rows that `where` finds `count` times. `changes` are SQL, in which `n` is the copy's number. */
async function copy(db: Db, table: string, where: string, count: number, changes: Record<string, string>) {
  const { columns } = (await db.introspection.getTables()).find(({ name }) => name === table)!;
  const values = columns.map(({ name }) => changes[name] ?? `"${name}"`);
  await sql
    .raw(`with recursive copy (n) as (select 1 union all select n + 1 from copy where n < ${count}),
      model as materialized (select * from "${table}" where ${where})
      insert into "${table}" select ${values.join(', ')} from copy cross join model`)
    .execute(db);
}

/**
 * Books a deal again an even number of times. Every second copy goes the other way, so the balances stay true.
 * With a `day`, the copies are also in that day's register; without, they are in the ledger alone.
 */
export async function copyDeal(database: Database, dealId: number, count: number, day?: string) {
  await hurry(database);
  await database.exclusively(async (db) => {
    const { id } = await db
      .selectFrom('transactions')
      .select('id')
      .where('subject', '=', `deal:${dealId}`)
      .executeTakeFirstOrThrow();
    const transactionId = `${await lastOf(db, 'transactions')} + n`;
    const deal = `${await lastOf(db, 'deals')} + n`;
    const ofDeal = `"transactionId" = ${id}`;
    await copy(db, 'transactions', `id = ${id}`, count, {
      id: transactionId,
      subject: `'deal:' || (${deal})`,
    });
    await copy(db, 'entries', ofDeal, count, {
      id: 'null',
      transactionId,
      amount: 'amount * (n % 2 * 2 - 1)',
    });
    if (!day) return;
    const number = `${await lastOf(db, 'tillDocuments', 'number')} + n`;
    await copy(db, 'deals', `id = ${dealId}`, count, { id: deal });
    await copy(db, 'tillDocuments', ofDeal, count, { id: 'null', transactionId, number, day: `'${day}'` });
  });
}
