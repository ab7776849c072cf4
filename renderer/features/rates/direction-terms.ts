import type { DirectionInput, OfficeDirection } from '#shared/rates/direction-calls';
import type { Rate } from '#shared/rates/pricing';
import type { Pair } from '#shared/rates/schemas';
import type { CatalogueStore } from '../../stores/catalogue-store';

/** The most decimals that the service takes in a rate or a percentage. */
export const RATE_SCALE = 18;

export function nameOfPair({ from, to }: Pair): string {
  return `${from} → ${to}`;
}

export function describeRate(catalogue: CatalogueStore, { from, to }: Pair, rate: Rate): string {
  return catalogue.rate({ ...rate, from, to });
}

/** Whether its rate is typed into the direction itself. */
export function hasOwnRate({ source, followsMarket, onPriceList }: OfficeDirection): boolean {
  return !source && !followsMarket && !onPriceList;
}

/** The request that leaves a direction as it is. */
export function termsOf({
  rate,
  source,
  followsMarket,
  margin,
  fee,
  min,
  max,
  enabled,
}: OfficeDirection): DirectionInput {
  return {
    ...(source ? { source } : followsMarket ? { followsMarket } : { rate }),
    margin,
    fee,
    min,
    max,
    enabled,
  };
}
