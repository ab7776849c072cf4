import { parseDate } from '@internationalized/date';
import type { ExpressionBuilder } from 'kysely';
import { sum, toDecimal } from '#shared/money/amount';
import { LEADING_DIRECTIONS, type Overview } from '#shared/reports/calls';
import type { Tables } from '../db/tables';
import { officeDay } from '../office/office';
import type { View } from '../office/transact';
import { BASE_SCALE } from '../rates/valuation';

type Sums = Record<'exchanges' | 'turnover' | 'earnings', bigint>;

const NOTHING: Sums = { exchanges: 0n, turnover: 0n, earnings: 0n };

function present({ exchanges, turnover, earnings }: Sums): Omit<Overview['days'][number], 'day'> {
  return {
    exchanges: Number(exchanges),
    turnover: toDecimal(turnover, BASE_SCALE),
    earnings: toDecimal(earnings, BASE_SCALE),
  };
}

export async function readOverview({ db, office, now }: View, length: number): Promise<Overview> {
  const today = parseDate(officeDay(office, now));
  const first = today.subtract({ days: length - 1 });
  const takings = db
    .selectFrom('dailyTakings')
    .select((eb: ExpressionBuilder<Tables, 'dailyTakings'>) => [
      eb.fn.sum<bigint>('exchanges').as('exchanges'),
      eb.fn.sum<bigint>('turnover').as('turnover'),
      eb.fn.sum<bigint>('earnings').as('earnings'),
    ])
    .where('day', '>=', first.toString())
    .where('exchanges', '>', 0);
  const days = await takings.select('day').groupBy('day').execute();
  const directions = await takings
    .select(['from', 'to'])
    .groupBy(['from', 'to'])
    .orderBy((eb) => eb.fn.sum('turnover'), 'desc')
    .limit(LEADING_DIRECTIONS)
    .execute();
  const costRows = await db
    .selectFrom('dailyCosts')
    .select('cost')
    .where('day', '>=', first.toString())
    .execute();

  const totalOf = (column: keyof Sums): bigint => sum(days.map((day) => day[column]));
  const total = {
    exchanges: totalOf('exchanges'),
    turnover: totalOf('turnover'),
    earnings: totalOf('earnings'),
  };
  const costs = sum(costRows.map(({ cost }) => cost));
  const byDay = new Map(days.map((sums) => [sums.day, sums]));
  return {
    total: {
      ...present(total),
      costs: toDecimal(costs, BASE_SCALE),
      net: toDecimal(total.earnings - costs, BASE_SCALE),
    },
    days: Array.from({ length }, (_, index) => {
      const day = first.add({ days: index }).toString();
      return { day, ...present(byDay.get(day) ?? NOTHING) };
    }),
    directions: directions.map(({ from, to, ...sums }) => ({ from, to, ...present(sums) })),
  };
}
