import { sql } from 'kysely';
import { DAY_SECONDS, later, systemClock } from '#server/clock';
import type { Database, Db } from '#server/db/database';
import { writeFact } from '#server/office/facts';
import { bookDay, readOffice } from '#server/office/office';
import { readRoutine } from '#server/office/routine';
import { keep, prepareKeeping } from '#server/reports/books/kept';
import { LEDGER_CHECK } from '#server/reports/daily-check';
import { addDays } from '#shared/reports/period';
import { hurry } from './hurry';

/** Far above any id of the real rows. Copy `n` of a row has its id plus `n` times this. */
const STRIDE = 2000;
const CLAIMS_A_DAY = 1000;

const shifted = (column: string) => `"${column}" + n * ${STRIDE}`;
const prefixed = (column: string) => `cast(n as text) || '-' || "${column}"`;

/** The tables that grow with each claim, and how a copy differs from its row. */
const copies: Record<string, { key: string; changes: Record<string, string> }> = {
  claims: {
    key: 'number',
    changes: {
      uuid: prefixed('uuid'),
      email: prefixed('email'),
      payoutAccount: prefixed('payoutAccount'),
      userId: 'null',
    },
  },
  claimEvents: { key: 'id', changes: { claimNumber: shifted('claimNumber') } },
  claimTerms: { key: 'claimNumber', changes: {} },
  receipts: {
    key: 'id',
    changes: { claimNumber: shifted('claimNumber'), transferKey: prefixed('transferKey') },
  },
  audit: { key: 'id', changes: { subject: prefixed('subject') } },
  holds: { key: 'id', changes: { subject: prefixed('subject') } },
  transactions: { key: 'id', changes: { subject: prefixed('subject') } },
  entries: { key: 'id', changes: { transactionId: shifted('transactionId') } },
};

/** The last id in each growing table. */
export async function marksOf({ reader }: Database) {
  const marks: Record<string, number> = {};
  for (const [table, { key }] of Object.entries(copies)) {
    const { rows } = await sql<{
      last: bigint;
    }>`select max(${sql.id(key)}) as last from ${sql.id(table)}`.execute(reader);
    marks[table] = Number(rows[0]!.last);
  }
  return marks;
}

/** Spreads the copies over the days before this one, and keeps those days as the service would have. */
async function spreadOverDays(db: Db, copiesInAll: number, copiesADay: number) {
  const office = await readOffice(db);
  const today = bookDay(office, systemClock());
  for (let copy = 1; copy < copiesInAll; copy += copiesADay) {
    await db
      .updateTable('transactions')
      .set({ day: addDays(today, -Math.ceil((copiesInAll - copy) / copiesADay)) })
      .where('id', '>=', copy * STRIDE)
      .where('id', '<', (copy + copiesADay) * STRIDE)
      .execute();
  }
  await keep(db, await prepareKeeping({ db, office }, Infinity));
}

/** It would run beside the timed requests, and find that the copies are in no balance. */
async function putOffLedgerCheck(db: Db) {
  const state = { ...(await readRoutine(db, LEDGER_CHECK)), dueAt: later(systemClock(), DAY_SECONDS) };
  await writeFact(db, `routine ${LEDGER_CHECK.name}`, JSON.stringify(state));
}

/** Copies the rows between two sets of marks, which completed claims have made, until there are `total` such claims. */
export async function grow(
  database: Database,
  before: Record<string, number>,
  after: Record<string, number>,
  total: number,
) {
  const made = after.claims! - before.claims!;
  const tables = await database.reader.introspection.getTables();
  await hurry(database);
  await database.exclusively(async (db) => {
    for (const [table, { key, changes }] of Object.entries(copies)) {
      const columns = tables.find(({ name }) => name === table)!.columns.map(({ name }) => name);
      const values = columns.map((column) =>
        column === key ? shifted(key) : (changes[column] ?? `"${column}"`),
      );
      const copying = `with recursive copy (n) as (select 1 union all select n + 1 from copy where n < ${total / made - 1}),
        model as materialized (select * from "${table}" where "${key}" > ${before[table]} and "${key}" <= ${after[table]})
        insert into "${table}" ("${columns.join('", "')}") select ${values.join(', ')} from copy cross join model`;
      await sql.raw(copying).execute(db);
    }
    await db
      .updateTable('claimCounts')
      .set((eb) => ({ count: eb('count', '+', total - made) }))
      .where('status', '=', 'completed')
      .execute();
    await spreadOverDays(db, total / made, CLAIMS_A_DAY / made);
    await putOffLedgerCheck(db);
  });
  // Autovacuum would have done this over the years.
  if (database.engine === 'postgres') await sql`analyze`.execute(database.writer);
}
