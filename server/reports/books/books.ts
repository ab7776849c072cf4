import type { Standing } from '#shared/reports/book-calls';
import type { Period } from '#shared/reports/period';
import type { View } from '../../office/transact';
import type { AverageCosts } from './average-costs';
import { keptClosing, keptDays, readUnkept } from './kept';
import { Totals, type Closing, type DayTotals } from './totals';
import { lastUnpriced } from './transactions';

/** The ledger by days, as every report reads it. The view must be of one unchanging state. */
export class Books {
  private constructor(
    readonly view: View,
    private readonly unkept: DayTotals,
    readonly averageCosts: AverageCosts,
  ) {}

  static async open(view: View): Promise<Books> {
    const { days, costs } = await readUnkept(view);
    return new Books(view, days, costs);
  }

  async closing(day: string): Promise<Closing> {
    const closing = await keptClosing(this.view.db, '<=', day);
    for (const [unkept, totals] of this.unkept) if (unkept <= day) closing.advance(totals);
    return closing;
  }

  /** Each day of the period that has entries, once, in no set order. */
  async *days({ from, to }: Period): AsyncGenerator<[day: string, totals: Totals]> {
    const unkept = new Map([...this.unkept].filter(([day]) => day >= from && day <= to));
    for await (const { day, totals } of keptDays(this.view.db, { from, to })) {
      yield [day, Totals.parse(totals).add(unkept.get(day) ?? new Totals())];
      unkept.delete(day);
    }
    yield* unkept;
  }

  async totals(period: Period): Promise<Totals> {
    const all = new Totals();
    for await (const [, totals] of this.days(period)) all.add(totals);
    return all;
  }

  /** Of a report that rests on the prices and entries of these days. */
  async standing({ from, to }: Period): Promise<Standing> {
    const { db, office } = this.view;
    const unpriced = await db
      .selectFrom('transactions')
      .select('day')
      .where('id', '=', await lastUnpriced(db))
      .executeTakeFirst();
    return {
      closed: to <= (office.closedThrough ?? ''),
      storedUntil: unpriced && from <= unpriced.day ? unpriced.day : null,
    };
  }
}
