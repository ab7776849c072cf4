import { toDecimal } from '#shared/money/amount';
import type { DirectionInput, OfficeDirection } from '#shared/rates/direction-calls';
import { pairKey, type Pair } from '#shared/rates/schemas';
import type { Tx } from '../db/transact';
import type { Handlers } from '../http/handler';
import { audit } from '../office/audit';
import type { Office } from '../office/office';
import { invalid } from '../refusal';
import { amountIn, currencyOf } from './currencies';
import type { DirectionRow } from './prices';

export function presentDirection(office: Office, row: DirectionRow): OfficeDirection {
  const fromScale = currencyOf(office, row.from).scale;
  return {
    from: row.from,
    to: row.to,
    rate: { in: row.baseIn, out: row.baseOut },
    margin: row.margin,
    fee: toDecimal(row.fee, currencyOf(office, row.to).scale),
    min: toDecimal(row.min, fromScale),
    max: toDecimal(row.max, fromScale),
    enabled: row.enabled,
  };
}

export async function setDirection(
  tx: Tx,
  pair: Pair,
  input: DirectionInput,
  actorId: number | null,
): Promise<OfficeDirection> {
  const from = currencyOf(tx.office, pair.from);
  const to = currencyOf(tx.office, pair.to);
  if (from === to)
    throw invalid('to', { ru: 'Выберите две разные валюты', en: 'Choose two different currencies' });
  const row: DirectionRow = {
    ...pair,
    baseIn: input.rate.in,
    baseOut: input.rate.out,
    margin: input.margin,
    fee: amountIn(to, 'fee', input.fee),
    min: amountIn(from, 'min', input.min),
    max: amountIn(from, 'max', input.max),
    enabled: input.enabled,
    updatedAt: tx.now,
  };
  if (row.min > row.max)
    throw invalid('max', { ru: 'Максимум меньше минимума', en: 'The maximum is below the minimum' });

  await tx.db
    .insertInto('directions')
    .values(row)
    .onConflict((stored) => stored.columns(['from', 'to']).doUpdateSet(row))
    .execute();
  const direction = presentDirection(tx.office, row);
  await audit(tx, {
    actorId,
    action: 'direction.set',
    subject: `direction:${pairKey(pair)}`,
    details: direction,
  });
  tx.notify({ topic: 'rates', to: ['manager'] });
  return direction;
}

export const directionHandlers = {
  'office.setDirection': ({ service, params, body, user }) =>
    service.transact((tx) => setDirection(tx, params, body, user.id)),
} satisfies Handlers;
