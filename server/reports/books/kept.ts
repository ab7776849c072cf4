/*
 * So that no report sums all history, each day's totals and closing balances are kept. They are worked out from the
 * ledger alone, a little behind it, and the check of the books works them out again. Reports add what is not yet kept.
 */
import type { Period } from '#shared/reports/period';
import type { Db } from '../../db/database';
import { lastTransactionId } from '../../ledger/last-transaction';
import { readFact, writeFact } from '../../office/facts';
import type { Tx, View } from '../../office/transact';
import type { ReportTables } from '../tables';
import { AverageCosts } from './average-costs';
import type { StoredTally } from './tally';
import { Closing, DayTotals, Totals } from './totals';
import { valuedTransactions } from './transactions';

const MARK = 'keptDays';
const DAYS_AT_A_TIME = 31;
export const ALL_DAYS: Period = { from: '', to: '9999-12-31' };

type KeptDay = ReportTables['keptDays'];

/** The last transaction that is kept, and the average costs after it. */
export interface Mark {
  through: number;
  costs: StoredTally<string>;
}

export async function readMark(db: Db): Promise<Mark> {
  const fact = await readFact(db, MARK);
  return fact ? (JSON.parse(fact) as Mark) : { through: 0, costs: [] };
}

/** At most this many transactions are not yet kept. */
export async function backlog(db: Db): Promise<number> {
  return (await lastTransactionId(db)) - (await readMark(db)).through;
}

/** Oldest first. */
export async function* keptDays(db: Db, { from, to }: Period): AsyncGenerator<KeptDay> {
  const days = db
    .selectFrom('keptDays')
    .selectAll()
    .where('day', '<=', to)
    .orderBy('day')
    .limit(DAYS_AT_A_TIME);
  let rows = await days.where('day', '>=', from).execute();
  for (;;) {
    yield* rows;
    const last = rows[DAYS_AT_A_TIME - 1];
    if (!last) return;
    rows = await days.where('day', '>', last.day).execute();
  }
}

export async function keptClosing(db: Db, relation: '<' | '<=', day: string): Promise<Closing> {
  const row = await db
    .selectFrom('keptDays')
    .select('closing')
    .where('day', relation, day)
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
  return Closing.parse(row?.closing);
}

export interface Unkept {
  after: number;
  through: number;
  days: DayTotals;
  costs: AverageCosts;
}

/** Sums up the first `most` transactions that are not yet kept. */
export async function readUnkept(view: Pick<View, 'db' | 'office'>, most = Infinity): Promise<Unkept> {
  const { through: after, costs } = await readMark(view.db);
  const unkept = { after, through: after, days: new DayTotals(), costs: new AverageCosts(costs) };
  let count = 0;
  for await (const transaction of valuedTransactions(view, { after })) {
    unkept.days.enter(transaction);
    unkept.costs.enter(transaction);
    unkept.through = transaction.id;
    if (++count >= most) break;
  }
  return unkept;
}

/** The rows to write, provided that the mark still stands at `after`. */
export interface Keeping {
  after: number;
  mark: Mark;
  rows: KeptDay[];
}

export async function prepareKeeping(view: Pick<View, 'db' | 'office'>, most: number): Promise<Keeping> {
  const { after, through, days, costs } = await readUnkept(view, most);
  const keeping: Keeping = { after, mark: { through, costs: costs.toJSON() }, rows: [] };
  const [from] = [...days.keys()].toSorted();
  if (from === undefined) return keeping;

  // After a clock was put back, kept days follow the new entries' day, and their closings change too.
  for await (const { day, totals } of keptDays(view.db, { ...ALL_DAYS, from }))
    days.set(day, Totals.parse(totals).add(days.get(day) ?? new Totals()));
  const closing = await keptClosing(view.db, '<', from);
  for (const [day, totals] of [...days].toSorted(([one], [other]) => (one < other ? -1 : 1)))
    keeping.rows.push({
      day,
      totals: JSON.stringify(totals),
      closing: JSON.stringify(closing.advance(totals)),
    });
  return keeping;
}

/** Does nothing if another instance has got there first. */
export async function keep(db: Db, { after, mark, rows }: Keeping): Promise<void> {
  if ((await readMark(db)).through !== after) return;
  for (const row of rows) {
    await db
      .insertInto('keptDays')
      .values(row)
      .onConflict((stored) => stored.column('day').doUpdateSet(row))
      .execute();
  }
  await writeFact(db, MARK, JSON.stringify(mark));
}

/** Reports then read the ledger itself, until its days are kept anew. */
export async function forgetKeptDays({ db }: Tx): Promise<void> {
  await db.deleteFrom('keptDays').execute();
  await db.deleteFrom('installation').where('name', '=', MARK).execute();
}
