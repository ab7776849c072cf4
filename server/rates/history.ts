import { sql, type SqlBool } from 'kysely';
import type { HistoryPeriod, HistoryPoint } from '#shared/rates/calls';
import type { Direction } from '#shared/rates/schemas';
import { DAY_SECONDS, later, type Time } from '../clock';
import type { Tx, View } from '../office/transact';
import { batchesOf } from './batches';
import { mainRowOf } from './price-list/listed';
import { NO_RELIEF, priceOf, type DirectionRow } from './prices';

const periodDays: Record<HistoryPeriod, number> = { day: 1, week: 7, month: 30 };

function daysBefore(time: Time, days: number): Time {
  return later(time, -days * DAY_SECONDS);
}

/** Notes each direction's rate under the hour of its `updatedAt`. However often it moves, an hour is one row. */
export async function recordHistory({ db, office }: Tx, directions: readonly DirectionRow[]): Promise<void> {
  const points = directions.map((row) => ({
    from: row.from,
    to: row.to,
    at: `${row.updatedAt.slice(0, 13)}:00:00.000Z`,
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

export async function readHistory(
  { db, now }: View,
  current: Direction,
  period: HistoryPeriod,
): Promise<HistoryPoint[]> {
  const start = daysBefore(now, periodDays[period]);
  const points = db
    .selectFrom('rateHistory')
    .select(['at', 'in', 'out'])
    .where('from', '=', current.from)
    .where('to', '=', current.to);
  const standing = await points.where('at', '<=', start).orderBy('at', 'desc').limit(1).execute();
  const since = await points.where('at', '>', start).where('at', '<', now).orderBy('at').execute();
  return [
    ...standing.map((point) => ({ ...point, at: start })),
    ...since,
    { at: now, in: current.in, out: current.out },
  ];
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
