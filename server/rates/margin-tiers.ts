import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';
import type { MarginTier } from '#shared/rates/direction-calls';
import { amountIn } from '../catalogue/currencies';
import type { CurrencyRow } from '../office/office';
import { invalid } from '../refusal';

export const SAME_TIER_TWICE = {
  ru: 'Ступень с такой суммой уже есть',
  en: 'There is already a tier from this amount',
};

/** From the smallest amount up, each with its place in the request. */
export function byAmount<Tier extends { from: Decimal }>(tiers: readonly Tier[]): [number, Tier][] {
  return [...tiers.entries()].sort(([, a], [, b]) => new Big(a.from).cmp(b.from));
}

/** A direction's tiers in order. Each must ask no more than the one before it. */
export function checkedTiers(from: CurrencyRow, margin: Decimal, tiers: readonly MarginTier[]): MarginTier[] {
  let last = { from: '0', margin };
  return byAmount(tiers).map(([index, tier]) => {
    amountIn(from, `tiers.${index}.from`, tier.from);
    if (new Big(tier.from).eq(last.from)) throw invalid(`tiers.${index}.from`, SAME_TIER_TWICE);
    if (new Big(tier.margin).gt(last.margin)) {
      throw invalid(`tiers.${index}.margin`, {
        ru: `Для большей суммы маржа не может быть выше ${last.margin}%`,
        en: `A larger amount cannot have a margin above ${last.margin}%`,
      });
    }
    last = tier;
    return tier;
  });
}
