import type { RevaluationDay } from '#shared/reports/book-calls';
import { addDays, type Period } from '#shared/reports/period';
import { bookDay } from '../office/office';
import type { View } from '../office/transact';
import { marketPriceOf } from '../rates/market/prices';
import { Books } from './books/books';
import { closingPrice } from './books/prices';
import { Totals } from './books/totals';
import { holdingsOf, presentRevaluation, revalue } from './books/worth';

/** Newest first: the days on which the asset was revalued. They add up to the period's figure. */
export async function readRevaluationDays(
  view: View,
  { asset, from, to }: Period & { asset: string },
): Promise<RevaluationDay[]> {
  const { db, office, now } = view;
  marketPriceOf(office, asset);
  const books = await Books.open(view);
  const { flows } = new Totals();
  for await (const [day, totals] of books.days({ from, to })) flows.add(day, totals.flows.of(asset));
  const priced = await db
    .selectFrom('marketHistory')
    .select('day')
    .distinct()
    .where('asset', '=', asset)
    .where('day', '>=', from)
    .where('day', '<=', to)
    .execute();
  const days = new Set([
    ...flows.rows.map(({ key }) => key),
    ...priced.map(({ day }) => day),
    bookDay(office, now),
  ]);

  const eve = addDays(from, -1);
  const { units } = holdingsOf(office, (await books.closing(eve)).balances.rows).of(asset);
  let opening = { units, price: await closingPrice(view, asset, eve) };
  const rows: RevaluationDay[] = [];
  for (const day of [...days].filter((one) => one >= from && one <= to).toSorted()) {
    const flow = flows.of(day);
    const closing = { units: opening.units + flow.units, price: await closingPrice(view, asset, day) };
    const revalued = revalue(opening, closing, flow);
    if (revalued.value !== 0n) rows.push({ day, ...presentRevaluation(revalued) });
    opening = closing;
  }
  return rows.toReversed();
}
