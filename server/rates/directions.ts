import { isDeepStrictEqual } from 'node:util';
import { toDecimal } from '#shared/money/amount';
import { MAX_DIRECTIONS, type DirectionInput, type OfficeDirection } from '#shared/rates/direction-calls';
import { pairKey, type Pair } from '#shared/rates/schemas';
import { audit } from '../audit/audit';
import { amountIn, currencyOf } from '../catalogue/currencies';
import { countOf } from '../db/paging';
import type { Tx, View } from '../office/transact';
import { invalid } from '../refusal';
import { byPair, opposite, saveDirections, type Change } from './direction-store';
import { feedsOf, Market } from './feeds/market';
import { withReading } from './follow-feeds';
import { warningsFor } from './guards/guards';
import { bookRateOf } from './guards/jump';
import { confirmRequired } from './guards/warning';
import { baseRateOf, findDirection, pauseOf, type DirectionRow } from './prices';

export const MAX_BELOW_MIN = { ru: 'Максимум меньше минимума', en: 'The maximum is below the minimum' };

export function presentDirection({ office, now }: View, row: DirectionRow): OfficeDirection {
  const fromScale = currencyOf(office, row.from).scale;
  return {
    from: row.from,
    to: row.to,
    rate: baseRateOf(row),
    source: row.source,
    margin: row.margin,
    fee: toDecimal(row.fee, currencyOf(office, row.to).scale),
    min: toDecimal(row.min, fromScale),
    max: toDecimal(row.max, fromScale),
    enabled: row.enabled,
    ttlSeconds: row.ttlSeconds,
    pause: pauseOf(row, now),
    heldRate: row.heldRate,
    updatedAt: row.updatedAt,
  };
}

/** A direction on the given terms. With a source, its rate and pause stay as they were. */
export function directionOf(
  { office, now }: View,
  pair: Pair,
  input: DirectionInput,
  before?: DirectionRow,
): DirectionRow {
  const from = currencyOf(office, pair.from);
  const to = currencyOf(office, pair.to);
  if (from === to)
    throw invalid('to', { ru: 'Выберите две разные валюты', en: 'Choose two different currencies' });
  const rate = input.rate ?? (before ? baseRateOf(before) : bookRateOf(office, pair));
  const followed = input.source ? before : undefined;
  const row: DirectionRow = {
    from: from.code,
    to: to.code,
    baseIn: rate.in,
    baseOut: rate.out,
    margin: input.margin,
    fee: amountIn(to, 'fee', input.fee),
    min: amountIn(from, 'min', input.min),
    max: amountIn(from, 'max', input.max),
    enabled: input.enabled,
    ttlSeconds: input.ttlSeconds === undefined ? (before?.ttlSeconds ?? null) : input.ttlSeconds,
    source: input.source ?? null,
    freshUntil: followed?.freshUntil ?? null,
    pause: followed?.pause ?? null,
    heldRate: followed?.heldRate ?? null,
    updatedAt: now,
  };
  if (row.min > row.max) throw invalid('max', MAX_BELOW_MIN);
  return row;
}

export function checkCount(directions: number, field: string): void {
  if (directions <= MAX_DIRECTIONS) return;
  throw invalid(field, {
    ru: `Направлений не может быть больше ${MAX_DIRECTIONS}`,
    en: `An office has at most ${MAX_DIRECTIONS} directions`,
  });
}

async function atSourceRate(view: View, row: DirectionRow): Promise<DirectionRow> {
  if (!row.source) return row;
  const market = await Market.of(view, [row.source]);
  const unknown = feedsOf(row.source).find((id) => !market.has(id));
  if (unknown) throw invalid('source', { ru: `Источника ${unknown} нет`, en: `There is no feed ${unknown}` });
  return withReading(row, market.read(row, row.source));
}

export async function setDirection(
  tx: Tx,
  pair: Pair,
  input: DirectionInput,
  actorId: number | null,
): Promise<OfficeDirection> {
  const before = await findDirection(tx.db, pair);
  const back = await findDirection(tx.db, opposite(pair));
  if (!before) checkCount((await countOf(tx.db.selectFrom('directions'))) + 1, 'to');

  // Changing a margin or a limit leaves a rate that a guard is holding back on hold.
  const keepsRate = before?.heldRate && !input.confirm && isDeepStrictEqual(before.source, input.source);
  const asked = directionOf(tx, pair, input, before);
  const after = keepsRate ? asked : await atSourceRate(tx, asked);
  const changes: Change[] = [{ before, after }];
  if (input.mirror && input.rate && back && !back.source) {
    const mirrored = { ...back, baseIn: after.baseOut, baseOut: after.baseIn, updatedAt: tx.now };
    changes.push({ before: back, after: mirrored });
  }

  const warnings = (await warningsFor(tx, byPair(back ? [back] : []), changes)).flat();
  if (warnings.length > 0 && !input.confirm) throw confirmRequired(warnings);

  await saveDirections(tx, changes);
  for (const change of changes) {
    await audit(tx, {
      actorId,
      action: 'direction.set',
      subject: `direction:${pairKey(change.after)}`,
      details: { ...presentDirection(tx, change.after), overruled: warnings.map(({ guard }) => guard) },
    });
  }
  return presentDirection(tx, after);
}
