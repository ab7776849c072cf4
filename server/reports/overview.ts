import Big from 'big.js';
import type { Takings } from '#shared/reports/book-calls';
import { LEADING_DIRECTIONS, type Overview } from '#shared/reports/calls';
import { addDays, daysIn, type Period } from '#shared/reports/period';
import type { View } from '../office/transact';
import { Books } from './books/books';
import { Totals } from './books/totals';
import { profitOf, takingsOf } from './profit';

function present({ exchanges, turnover, margin }: Takings): Omit<Overview['days'][number], 'day'> {
  return { exchanges, turnover, earnings: margin };
}

/** The profit report in short, with its margin by day. */
export async function readOverview(view: View, period: Period): Promise<Overview> {
  const books = await Books.open(view);
  const all = new Totals();
  const byDay = new Map<string, Takings>();
  for await (const [day, totals] of books.days(period)) {
    all.add(totals);
    byDay.set(day, takingsOf(totals));
  }
  const profit = await profitOf(books, period, all);
  const { revaluation, costs, net, storedUntil } = profit;
  return {
    total: { ...present(profit), revaluation, costs, net },
    storedUntil,
    days: Array.from({ length: daysIn(period) }, (_, index) => {
      const day = addDays(period.from, index);
      return { day, ...present(byDay.get(day) ?? takingsOf(new Totals())) };
    }),
    directions: profit.marginByDirection
      .toSorted((one, other) => new Big(other.turnover).cmp(one.turnover))
      .slice(0, LEADING_DIRECTIONS)
      .map((row) => ({ from: row.from, to: row.to, ...present(row) })),
  };
}
