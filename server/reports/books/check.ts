import { isDeepStrictEqual } from 'node:util';
import type { Db } from '../../db/database';
import { readOffice } from '../../office/office';
import type { Progress } from '../../tasks/progress';
import { AverageCosts } from './average-costs';
import { ALL_DAYS, keptDays, readMark } from './kept';
import { Closing, DayTotals, Totals } from './totals';
import { valuedTransactions } from './transactions';

const PREFIX = "The reports' kept";
const MAX_NAMED = 20;

export const isAboutKeptDays = (problem: string): boolean => problem.startsWith(PREFIX);

async function keptTotals(db: Db, day: string): Promise<string | undefined> {
  const row = db.selectFrom('keptDays').select('totals').where('day', '=', day).limit(1);
  return (await row.executeTakeFirst())?.totals;
}

/** Where the kept days differ from the ledger and the price history. */
export async function checkKeptDays(db: Db, progress?: Progress): Promise<string[]> {
  const mark = await readMark(db);
  const ends = await db
    .selectFrom('transactions')
    .select((eb) => ['day', eb.fn.max('id').as('id')])
    .where('id', '<=', mark.through)
    .groupBy('day')
    .execute();
  const lastOfDay = new Map(ends.map(({ day, id }) => [day, Number(id)]));
  const wrong: string[] = [];

  const [days, costs] = [new DayTotals(), new AverageCosts()];
  for await (const transaction of valuedTransactions({ db, office: await readOffice(db) }, mark)) {
    const { id, day } = transaction;
    days.enter(transaction);
    costs.enter(transaction);
    if (id !== lastOfDay.get(day)) continue;
    if (JSON.stringify(days.get(day)) !== (await keptTotals(db, day))) wrong.push(`totals of ${day}`);
    days.delete(day);
    progress?.report(id, mark.through);
  }
  if (!isDeepStrictEqual(costs.toJSON(), mark.costs)) wrong.push('average costs');

  const closing = new Closing();
  for await (const kept of keptDays(db, ALL_DAYS)) {
    if (!lastOfDay.has(kept.day)) wrong.push(`totals of ${kept.day}`);
    if (JSON.stringify(closing.advance(Totals.parse(kept.totals))) !== kept.closing)
      wrong.push(`balances of ${kept.day}`);
  }
  return wrong.slice(0, MAX_NAMED).map((what) => `${PREFIX} ${what} are not what the ledger gives`);
}
