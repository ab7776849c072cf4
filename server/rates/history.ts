import { sql, type SqlBool } from 'kysely';
import type { Decimal } from '#shared/money/amount';
import type { HistoryPeriod, HistoryPoint } from '#shared/rates/calls';
import { offeredRate, type Rate } from '#shared/rates/pricing';
import type { Direction, Pair } from '#shared/rates/schemas';
import { currencyOf } from '../catalogue/currencies';
import { DAY_SECONDS, later, type Time } from '../clock';
import { batchesOf } from '../db/batches';
import type { Tx, View } from '../office/transact';
import { hourlyPrices } from './market/history';
import { mainRowOf } from './price-list/listed';
import { NO_RELIEF, priceOf, type DirectionRow } from './prices';

const periodDays: Record<HistoryPeriod, number> = { day: 1, week: 7, month: 30 };

function daysBefore(time: Time, days: number): Time {
  return later(time, -days * DAY_SECONDS);
}

function hourOf(time: Time): Time {
  return `${time.slice(0, 13)}:00:00.000Z`;
}

/** Notes each direction's rate under the hour of its `updatedAt`. However often it moves, an hour is one row. */
export async function recordHistory({ db, office }: Tx, directions: readonly DirectionRow[]): Promise<void> {
  const points = directions.map((row) => ({
    from: row.from,
    to: row.to,
    at: hourOf(row.updatedAt),
    ...priceOf(office, row, NO_RELIEF).rate,
    marketMargin: row.followsMarket || mainRowOf(office, row)?.terms.follow ? row.margin : null,
  }));
  for (const batch of batchesOf(points)) {
    await db
      .insertInto('rateHistory')
      .values(batch)
      .onConflict((stored) =>
        stored.columns(['from', 'to', 'at']).doUpdateSet((eb) => ({
          in: eb.ref('excluded.in'),
          out: eb.ref('excluded.out'),
          marketMargin: eb.ref('excluded.marketMargin'),
        })),
      )
      .execute();
  }
}

type StoredPoint = HistoryPoint & { marketMargin: Decimal | null };

/** Fills in the hours in which the direction followed the market, from its two assets' histories. */
async function withMarketMoves(
  view: View,
  pair: Pair,
  points: StoredPoint[],
  start: Time,
): Promise<HistoryPoint[]> {
  const [from, to] = [currencyOf(view.office, pair.from).asset, currencyOf(view.office, pair.to).asset];
  const follows = from !== to && points.some(({ marketMargin }) => marketMargin !== null);
  const byHour = async (asset: string): Promise<Map<Time, Decimal>> => {
    const prices = follows ? await hourlyPrices(view, asset, start) : [];
    return new Map(prices.map(({ at, price }) => [hourOf(at) > start ? hourOf(at) : start, price]));
  };
  const [ins, outs, own] = [
    await byHour(to),
    await byHour(from),
    new Map(points.map((point) => [point.at, point])),
  ];

  const market: Partial<Rate> = {};
  let margin: Decimal | null = null;
  return [...new Set([...own.keys(), ...ins.keys(), ...outs.keys()])].sort().flatMap((at) => {
    const point = own.get(at);
    if (point) margin = point.marketMargin;
    market.in = ins.get(at) ?? market.in;
    market.out = outs.get(at) ?? market.out;
    if (margin !== null && market.in && market.out)
      return { at, ...offeredRate({ in: market.in, out: market.out }, margin, NO_RELIEF) };
    return point ? { at, in: point.in, out: point.out } : [];
  });
}

export async function readHistory(
  view: View,
  current: Direction,
  period: HistoryPeriod,
): Promise<HistoryPoint[]> {
  const { db, now } = view;
  const start = daysBefore(now, periodDays[period]);
  const points = db
    .selectFrom('rateHistory')
    .select(['at', 'in', 'out', 'marketMargin'])
    .where('from', '=', current.from)
    .where('to', '=', current.to);
  const standing = await points.where('at', '<=', start).orderBy('at', 'desc').limit(1).execute();
  const since = await points.where('at', '>', start).where('at', '<', now).orderBy('at').execute();
  const stored = [...standing.map((point) => ({ ...point, at: start })), ...since];
  const past = (await withMarketMoves(view, current, stored, start)).filter(({ at }) => at < now);
  return [...past, { at: now, in: current.in, out: current.out }];
}

/** Keeps every hour for a week, each day's last rate for a month, and the one rate that stood before that. */
export async function thinHistory({ db, now }: Tx): Promise<void> {
  const sameDay = sql<SqlBool>`next.at < substr("rateHistory".at, 1, 10) || 'T24'`;
  const rules = [
    { before: daysBefore(now, periodDays.week), supersedes: sameDay },
    { before: daysBefore(now, periodDays.month), supersedes: sql<SqlBool>`true` },
  ];
  for (const { before, supersedes } of rules) {
    await db
      .deleteFrom('rateHistory')
      .where('at', '<', before)
      .where((eb) =>
        eb.exists(
          eb
            .selectFrom('rateHistory as next')
            .select('next.at')
            .whereRef('next.from', '=', 'rateHistory.from')
            .whereRef('next.to', '=', 'rateHistory.to')
            .whereRef('next.at', '>', 'rateHistory.at')
            .where('next.at', '<', before)
            .where(supersedes),
        ),
      )
      .execute();
  }
}
