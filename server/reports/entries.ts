import type { PageQuery } from '#shared/api/fields';
import { idIn } from '#shared/ledger/subjects';
import { BASE_SCALE, sum, toDecimal } from '#shared/money/amount';
import type { FigureEntries, FigureEntry, FigureFilter } from '#shared/reports/book-calls';
import type { Period } from '#shared/reports/period';
import { currencyOf } from '../catalogue/currencies';
import type { Office } from '../office/office';
import type { View } from '../office/transact';
import { invalid } from '../refusal';
import { Books } from './books/books';
import { isListed, isOwn, type Line, type Part } from './books/results';
import type { Totals } from './books/totals';
import { valuedTransactions, type ValuedTransaction } from './books/transactions';
import { staffNames } from './staff-names';

export interface Share {
  /** An account's entry has none. */
  line?: Line;
  parts: Part[];
  value: bigint;
}

/** One figure of a report, as it is found in a day's totals and in a transaction. */
interface Figure {
  scale: number;
  sumsIn(totals: Totals): { count: bigint; value: bigint }[];
  sharesOf(transaction: ValuedTransaction): Share[];
}

function matches(line: Line, filter: FigureFilter): boolean {
  const is = <T>(wanted: T | undefined, found: T): boolean => wanted === undefined || wanted === found;
  if (line.figure !== filter.figure) return false;
  if (line.figure === 'costs') return is(filter.costKind, line.kind);
  return (
    line.figure === 'capital' ||
    (is(filter.branchId, line.branchId ?? 0) &&
      is(filter.cashierId, line.cashierId ?? 0) &&
      is(filter.give, line.from) &&
      is(filter.get, line.to) &&
      is(filter.channel, line.channel))
  );
}

function profitFigure(filter: FigureFilter): Figure {
  const sign = filter.figure === 'costs' ? -1n : 1n;
  return {
    scale: BASE_SCALE,
    sumsIn: ({ lines }) =>
      lines.rows
        .filter(({ key }) => matches(key, filter))
        .map(({ sums }) => ({ count: sums.count, value: sign * sums.value })),
    sharesOf: ({ results }) =>
      results
        .filter((result) => isListed(result) && matches(result.line, filter))
        .map(({ line, parts, value }) => ({ line, parts, value: sign * value })),
  };
}

function accountFigure(office: Office, { account, currency }: FigureFilter): Figure {
  if (!account || !currency) {
    throw invalid(account ? 'currency' : 'account', {
      ru: 'Назовите счёт и валюту',
      en: 'Name the account and its currency',
    });
  }
  return {
    scale: currencyOf(office, currency).scale,
    sumsIn: ({ moves }) =>
      moves.rows
        .filter(({ key }) => key[0] === account && key[1] === currency)
        .map(({ sums }) => ({ count: sums.count, value: sums.in - sums.out })),
    sharesOf: ({ legs }) =>
      legs
        .filter((leg) => leg.account === account && leg.currency === currency && !isOwn(leg.account))
        .map(({ amount }) => ({ parts: [], value: amount })),
  };
}

export function figureOf(office: Office, filter: FigureFilter): Figure {
  return filter.figure === 'account' ? accountFigure(office, filter) : profitFigure(filter);
}

/** The days on which the figure has entries, oldest first, with how many. */
export async function daysWith(
  view: View,
  figure: Figure,
  period: Period,
): Promise<{ days: { day: string; count: number }[]; total: bigint }> {
  const days: { day: string; count: number }[] = [];
  let total = 0n;
  for await (const [day, totals] of (await Books.open(view)).days(period)) {
    const sums = figure.sumsIn(totals);
    if (sums.length > 0) days.push({ day, count: Number(sum(sums.map(({ count }) => count))) });
    total += sum(sums.map(({ value }) => value));
  }
  return { days: days.toSorted((one, other) => (one.day < other.day ? -1 : 1)), total };
}

type Found = Share & { transaction: ValuedTransaction };

async function present({ db, office }: View, found: Found[], scale: number): Promise<FigureEntry[]> {
  const actors = await staffNames(
    db,
    found.map(({ transaction }) => transaction.actorId),
  );
  const numbers = found.flatMap(({ transaction }) => idIn(transaction.subject, 'claim') ?? []);
  const claims =
    numbers.length === 0
      ? []
      : await db.selectFrom('claims').select(['number', 'uuid']).where('number', 'in', numbers).execute();
  return found.map(
    ({ transaction: { id, day, at, kind, reverses, subject, actorId, note, stored }, parts, value }) => ({
      transactionId: id,
      day,
      at,
      kind,
      reversal: reverses !== null,
      subject,
      claimUuid: claims.find(({ number }) => number === idIn(subject, 'claim'))?.uuid ?? null,
      actor: actors.get(actorId) ?? null,
      note,
      parts: parts.map(({ currency, amount, price }) => ({
        currency,
        amount: toDecimal(amount, currencyOf(office, currency).scale),
        price,
      })),
      value: toDecimal(value, scale),
      stored: stored && parts.length > 0,
    }),
  );
}

/** Newest first. The days' totals say which days a page falls on, and only those are read from the ledger. */
export async function readFigureEntries(
  view: View,
  { from, to, page, size, ...filter }: Period & FigureFilter & PageQuery,
): Promise<FigureEntries> {
  const figure = figureOf(view.office, filter);
  const { days, total } = await daysWith(view, figure, { from, to });

  const [start, end] = [(page - 1) * size, page * size];
  const found: Found[] = [];
  let newer = 0;
  for (const { day, count } of days.toReversed()) {
    if (newer < end && newer + count > start) {
      let place = newer + count;
      for await (const transaction of valuedTransactions(view, { day })) {
        for (const share of figure.sharesOf(transaction))
          if (--place >= start && place < end) found[place - start] = { ...share, transaction };
      }
    }
    newer += count;
  }
  return {
    count: newer,
    total: toDecimal(total, figure.scale),
    results: await present(view, found, figure.scale),
  };
}
