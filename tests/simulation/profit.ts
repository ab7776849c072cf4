import assert from 'node:assert/strict';
import type { Profit } from '#shared/reports/book-calls';
import type { Books } from './model/books';
import { codes, written } from './model/prices';

const roubles = (kopecks: bigint) => written(kopecks, 'SBERRUB');

/** Holds the service's profit report against the model's books. */
export function checkProfit(report: Profit, books: Books) {
  const { from, to, worthAtStart, worthAtEnd, capital, margin, revaluation, costs, net } = report;
  const [start, end] = books.around(from, to);
  const change = (figure: 'worth' | 'capital' | 'margin' | 'costs' | 'revaluation') =>
    end[figure] - start[figure];
  const earned = change('worth') - change('capital');
  const rest = earned - change('margin') + change('costs');
  const what = `profit from ${from} to ${to}`;
  assert.deepEqual(
    { [what]: { worthAtStart, worthAtEnd, capital, margin, revaluation, costs, net } },
    {
      [what]: {
        worthAtStart: roubles(start.worth),
        worthAtEnd: roubles(end.worth),
        capital: roubles(change('capital')),
        margin: roubles(change('margin')),
        revaluation: roubles(rest),
        costs: roubles(change('costs')),
        net: roubles(earned),
      },
    },
  );

  // Half a kopeck can be lost on each sum that was valued, and on each holding at either end.
  const allowed = (end.roundings - start.roundings) / 2 + codes.length;
  const unexplained = rest - change('revaluation');
  assert.ok(
    Math.abs(Number(unexplained)) <= allowed,
    `Price moves leave ${roubles(unexplained)} of the ${what} unexplained`,
  );
}
