import Big from 'big.js';
import { toMinor, type Decimal } from '#shared/money/amount';
import { offeredRate, type Rate, type RateTier } from '#shared/rates/pricing';
import type { Posted } from '#shared/rates/schemas';
import type { CurrencyRow } from '../office/office';
import type { DirectionRow } from './prices';

/** A rate that a customer is offered, with the base rate and the margin that it stands for. */
export interface Offer {
  rate: Rate;
  base: Rate;
  /** In percent, before relief. */
  margin: Decimal;
  posted?: Posted;
}

export interface TieredOffer extends Offer {
  tiers: (Offer & RateTier)[];
}

/** A tier never asks more than the direction's own margin, which may have been lowered since. */
export function marginOffer(direction: DirectionRow, from: CurrencyRow, relief: Decimal): TieredOffer {
  const base = { in: direction.baseIn, out: direction.baseOut };
  const at = (margin: Decimal): Offer => ({ rate: offeredRate(base, margin, relief), base, margin });
  return {
    ...at(direction.margin),
    tiers: direction.tiers
      .filter((tier) => new Big(tier.margin).lt(direction.margin))
      .map((tier) => ({ ...at(tier.margin), side: 'give', from: toMinor(tier.from, from.scale) })),
  };
}
