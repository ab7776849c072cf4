import { trimmed } from '#shared/money/amount';
import type { DirectionInput, MarginTier, OfficeDirection } from '#shared/rates/direction-calls';
import type { Pair } from '#shared/rates/schemas';
import { toMinutes, toSeconds } from './minutes';
import { draftOfRoute, routeOf, type RouteDraft } from './route-fields';

/** A direction as its form holds it. */
export interface DirectionValues
  extends Pair, Record<'in' | 'out' | 'margin' | 'fee' | 'min' | 'max' | 'ttl', string> {
  origin: 'hand' | 'feed';
  route: RouteDraft;
  fallback: RouteDraft;
  enabled: boolean;
  mirror: boolean;
  tiers: MarginTier[];
}

export function valuesOf(direction: OfficeDirection | undefined): DirectionValues {
  const { from = '', to = '', margin = '', fee = '0', min = '', max = '', enabled = true } = direction ?? {};
  const { rate = { in: '1', out: '' }, source, ttlSeconds } = direction ?? {};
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
    origin: source ? 'feed' : 'hand',
    route: draftOfRoute(source),
    fallback: draftOfRoute(source?.fallback),
    mirror: false,
    tiers: direction?.tiers ?? [],
  };
}

export function requestOf(values: DirectionValues): DirectionInput {
  const { origin, route, fallback, margin, fee, min, max, enabled, ttl, mirror } = values;
  return {
    ...(origin === 'hand'
      ? { rate: { in: values.in, out: values.out }, mirror }
      : { source: { ...routeOf(route), ...(fallback.feed && { fallback: routeOf(fallback) }) } }),
    margin,
    fee,
    min,
    max,
    enabled,
    tiers: values.tiers,
    ttlSeconds: ttl ? toSeconds(ttl) : null,
  };
}
