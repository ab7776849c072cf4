import { isDeepStrictEqual } from 'node:util';
import Big from 'big.js';
import { toDecimal } from '#shared/money/amount';
import { MAX_DIRECTIONS, type DirectionInput, type OfficeDirection } from '#shared/rates/direction-calls';
import { pairKey } from '#shared/rates/pair-key';
import { sameRate } from '#shared/rates/pricing';
import type { Pair } from '#shared/rates/schemas';
import { auditAll } from '../audit/audit';
import { amountIn, currencyOf } from '../catalogue/currencies';
import { batchesOf } from '../db/batches';
import { countOf } from '../db/paging';
import { changedMeanwhile, requireShown } from '../office/shown';
import type { Tx, View } from '../office/transact';
import { invalid } from '../refusal';
import { byPair, opposite, saveDirections, type Change } from './direction-store';
import { Market } from './feeds/market';
import { withReading } from './follow-feeds';
import { warningsFor } from './guards/guards';
import { requireConsent, type Warning } from './guards/warning';
import { checkedTiers } from './margin-tiers';
import { atMarket, marketRateOf } from './market/prices';
import { pauseOf } from './pauses';
import { mainRowOf } from './price-list/listed';
import { baseRateOf, findDirection, type DirectionRow } from './prices';

const BY_HAND = {
  followsMarket: false,
  onPriceList: false,
  fetchedAt: null,
  freshUntil: null,
  pause: null,
  heldRate: null,
};

export const MAX_BELOW_MIN = { ru: 'Максимум меньше минимума', en: 'The maximum is below the minimum' };

export function presentDirection({ office, now }: View, row: DirectionRow): OfficeDirection {
  const fromScale = currencyOf(office, row.from).scale;
  return {
    from: row.from,
    to: row.to,
    rate: baseRateOf(row),
    source: row.source,
    followsMarket: row.followsMarket,
    margin: row.margin,
    fee: toDecimal(row.fee, currencyOf(office, row.to).scale),
    min: toDecimal(row.min, fromScale),
    max: toDecimal(row.max, fromScale),
    enabled: row.enabled,
    ttlSeconds: row.ttlSeconds,
    pause: pauseOf(row, now),
    heldRate: row.heldRate,
    tiers: row.tiers,
    onPriceList: mainRowOf(office, row) !== undefined,
    updatedAt: row.updatedAt,
  };
}

/** Whether a request changes only what the price list does not set, such as a fee or a limit. */
function keepsRate({ rate, source, followsMarket, margin }: DirectionInput, before: DirectionRow): boolean {
  const sameBase = rate
    ? !before.source && !before.followsMarket && sameRate(rate, baseRateOf(before))
    : Boolean(followsMarket) === before.followsMarket && isDeepStrictEqual(source ?? null, before.source);
  return sameBase && new Big(margin).eq(before.margin);
}

/** A program that does not know `followsMarket` sends back the rate that it read, whatever else it changes. */
function withoutEcho(input: DirectionInput, before: DirectionRow | undefined): DirectionInput {
  const echoes =
    before?.followsMarket &&
    input.followsMarket !== false &&
    !input.mirror &&
    isDeepStrictEqual(input.rate, baseRateOf(before));
  return echoes ? { ...input, rate: null, followsMarket: true } : input;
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
  const rate = input.rate ?? (before ? baseRateOf(before) : marketRateOf(office, pair));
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
    followsMarket: !input.rate && !input.source,
    source: input.source ?? null,
    fetchedAt: followed?.fetchedAt ?? null,
    freshUntil: followed?.freshUntil ?? null,
    pause: followed?.pause ?? null,
    heldRate: followed?.heldRate ?? null,
    tiers: input.tiers ? checkedTiers(from, input.margin, input.tiers) : (before?.tiers ?? []),
    onPriceList: before !== undefined && before.onPriceList && keepsRate(input, before),
    updatedAt: now,
  };
  if (row.min > row.max) throw invalid('max', MAX_BELOW_MIN);
  return atMarket(office, row);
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
  market.require(row.source);
  return withReading(row, market.read(row, row.source));
}

/** An entry for each direction, with its old and new terms and the guards that were overruled. */
export async function auditDirections(
  tx: Tx,
  changes: readonly (Change & { warnings: readonly Warning[] })[],
  actorId: number | null,
): Promise<void> {
  for (const batch of batchesOf(changes)) {
    await auditAll(
      tx,
      batch.map(({ before, after, warnings }) => ({
        actorId,
        action: 'direction.set',
        subject: `direction:${pairKey(after)}`,
        details: { ...presentDirection(tx, after), overruled: warnings.map(({ guard }) => guard) },
        before: before && presentDirection(tx, before),
      })),
    );
  }
}

/** A feed's or the market's rate moves by itself and no form writes it, so only a rate set by hand has to be the one shown. */
function requireShownTerms(view: View, { shown }: DirectionInput, before: DirectionRow): void {
  const terms = ['source', 'followsMarket', 'margin', 'fee', 'min', 'max', 'enabled', 'ttlSeconds', 'tiers'];
  requireShown(
    shown,
    presentDirection(view, before),
    before.source || before.followsMarket ? terms : [...terms, 'rate'],
  );
}

export async function setDirection(
  tx: Tx,
  pair: Pair,
  sent: DirectionInput,
  actorId: number | null,
): Promise<OfficeDirection> {
  const before = await findDirection(tx, pair);
  const input = withoutEcho(sent, before);
  const back = await findDirection(tx, opposite(pair));
  if (before) requireShownTerms(tx, input, before);
  else checkCount((await countOf(tx.db.selectFrom('directions'))) + 1, 'to');

  // Changing a margin or a limit leaves a rate that a guard is holding back on hold.
  const sameSource = before && isDeepStrictEqual(before.source, input.source);
  const accepts = input.acceptRate ?? (input.confirm && input.warned === undefined);
  const keepsHold = sameSource && before.heldRate && !accepts;
  const asked = directionOf(tx, pair, input, before);
  const after = keepsHold ? asked : await atSourceRate(tx, asked);
  const accepted = sameSource && input.acceptRate;
  if (accepted && !isDeepStrictEqual(accepted, baseRateOf(after))) {
    throw changedMeanwhile(presentDirection(tx, before));
  }
  const changes: Change[] = [{ before, after }];
  if (input.mirror && input.rate && !after.onPriceList && back && !back.source) {
    const mirrored = { ...back, ...BY_HAND, baseIn: after.baseOut, baseOut: after.baseIn, updatedAt: tx.now };
    changes.push({ before: back, after: mirrored });
  }

  const warnings = await warningsFor(tx, byPair(back ? [back] : []), changes);
  // Accepting a held rate answers the guard that held it, and no other.
  requireConsent(
    warnings.flat().filter(({ guard }) => !accepted || guard !== before.pause),
    input,
  );

  await saveDirections(tx, changes);
  await auditDirections(
    tx,
    changes.map((change, index) => ({ ...change, warnings: warnings[index] ?? [] })),
    actorId,
  );
  return presentDirection(tx, after);
}
