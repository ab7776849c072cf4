import { sum } from '#shared/money/amount';
import type { Profit, Takings } from '#shared/reports/book-calls';
import { costKinds } from '#shared/reports/names';
import type { Period } from '#shared/reports/period';
import type { View } from '../office/transact';
import { Books } from './books/books';
import { valueText } from './books/exact';
import type { MarginLine } from './books/results';
import { Tally, type Sums } from './books/tally';
import type { Totals } from './books/totals';
import { presentRevaluation, revalueAll, worthOf } from './books/worth';
import { staffNames } from './staff-names';

const SUMS = ['exchanges', 'turnover', 'value'] as const;
type Sum = (typeof SUMS)[number];

function marginTally<Key>(totals: Totals, keyOf: (line: MarginLine) => Key): Tally<Key, Sum> {
  const tally = new Tally<Key, Sum>(SUMS);
  for (const { key, sums } of totals.lines.rows) if (key.figure === 'margin') tally.add(keyOf(key), sums);
  return tally;
}

function present({ exchanges, turnover, value }: Sums<Sum>): Takings {
  return { exchanges: Number(exchanges), turnover: valueText(turnover), margin: valueText(value) };
}

export function takingsOf(totals: Totals): Takings {
  return present(marginTally(totals, () => 'all').of('all'));
}

/** The largest margin first. What was reversed within the period leaves no row. */
function marginBy<Key extends object>(totals: Totals, keyOf: (line: MarginLine) => Key): (Key & Takings)[] {
  return marginTally(totals, keyOf)
    .rows.filter(({ sums }) => SUMS.some((name) => sums[name] !== 0n))
    .toSorted(
      (one, other) =>
        Number(other.sums.value - one.sums.value) ||
        (JSON.stringify(one.key) < JSON.stringify(other.key) ? -1 : 1),
    )
    .map(({ key, sums }) => ({ ...key, ...present(sums) }));
}

/** `totals` are those of the period. */
export async function profitOf(books: Books, period: Period, totals: Totals): Promise<Profit> {
  const { db, office } = books.view;
  const revalued = await revalueAll(books, period, totals);
  const assets = [...revalued.values()];
  const revaluation = sum(assets.map(({ value }) => value));
  const byCashier = marginBy(totals, ({ cashierId }) => ({ cashierId }));
  const cashiers = await staffNames(
    db,
    byCashier.map(({ cashierId }) => cashierId),
  );
  return {
    from: period.from,
    to: period.to,
    ...(await books.standing(period)),
    worthAtStart: valueText(worthOf(assets.map(({ opening }) => opening))),
    worthAtEnd: valueText(worthOf(assets.map(({ closing }) => closing))),
    capital: valueText(totals.gain('capital')),
    ...takingsOf(totals),
    revaluation: valueText(revaluation),
    costs: valueText(-totals.gain('costs')),
    net: valueText(totals.gain('margin') + revaluation + totals.gain('costs')),
    marginByBranch: marginBy(totals, ({ branchId }) => ({
      branchId,
      name: office.branches.find(({ id }) => id === branchId)?.name ?? null,
    })),
    marginByCashier: byCashier.map((row) => ({ ...row, name: cashiers.get(row.cashierId) ?? null })),
    marginByDirection: marginBy(totals, ({ from, to }) => ({ from, to })),
    marginByChannel: marginBy(totals, ({ channel }) => ({ channel })),
    revaluationByAsset: [...revalued]
      .filter(([asset, { value }]) => asset !== office.settings.baseCurrency || value !== 0n)
      .map(([asset, row]) => ({ asset, ...presentRevaluation(row) })),
    costsByKind: costKinds.flatMap((kind) => {
      const { value, count } = totals.lines.of({ figure: 'costs', kind });
      return count > 0n ? { kind, value: valueText(-value) } : [];
    }),
  };
}

export async function readProfit(view: View, period: Period): Promise<Profit> {
  const books = await Books.open(view);
  return profitOf(books, period, await books.totals(period));
}
