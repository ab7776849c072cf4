import { trimmed } from '#shared/money/amount';
import type { DirectionInput, MarginTier, OfficeDirection } from '#shared/rates/direction-calls';
import type { Pair } from '#shared/rates/schemas';
import { toMinutes, toSeconds } from './minutes';
import { draftOfSource, sourceOf, type SourceDraft } from './source-fields';

/** A direction as its form holds it. */
export interface DirectionValues
  extends Pair, SourceDraft, Record<'in' | 'out' | 'margin' | 'fee' | 'min' | 'max' | 'ttl', string> {
  origin: 'market' | 'hand' | 'feed';
  enabled: boolean;
  mirror: boolean;
  tiers: MarginTier[];
}

export function valuesOf(direction: OfficeDirection | undefined): DirectionValues {
  const { from = '', to = '', margin = '', fee = '0', min = '', max = '', enabled = true } = direction ?? {};
  const { rate = { in: '1', out: '' }, source, followsMarket = true, ttlSeconds } = direction ?? {};
  return {
    from,
    to,
    ...rate,
    margin,
    fee: trimmed(fee),
    min: min && trimmed(min),
    max: max && trimmed(max),
    enabled,
    ttl: ttlSeconds ? toMinutes(ttlSeconds) : '',
    origin: source ? 'feed' : followsMarket ? 'market' : 'hand',
    ...draftOfSource(source),
    mirror: false,
    tiers: direction?.tiers ?? [],
  };
}

export function requestOf(values: DirectionValues): DirectionInput {
  const { origin, margin, fee, min, max, enabled, ttl, mirror } = values;
  const base = {
    market: { followsMarket: true },
    hand: { rate: { in: values.in, out: values.out }, followsMarket: false, mirror },
    feed: { source: sourceOf(values) },
  };
  return {
    ...base[origin],
    margin,
    fee,
    min,
    max,
    enabled,
    tiers: values.tiers,
    ttlSeconds: ttl ? toSeconds(ttl) : null,
  };
}
