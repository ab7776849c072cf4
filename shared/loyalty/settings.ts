import Big from 'big.js';
import { z } from 'zod';
import { percent, saying, unsignedDecimal } from '../api/fields';

const MAX_TIERS = 20;

/** An amount in the base currency. */
export const baseAmount = unsignedDecimal.refine(
  (value) => /^\d{1,13}(\.\d{0,2}0*)?$/.test(value),
  saying('Не больше 13 цифр до запятой и 2 после', 'At most 13 digits before the point and 2 after'),
);

/** From this completed turnover on, a customer is let off this share of the margin. */
export const tier = z.object({ turnover: baseAmount, discount: percent });
export type Tier = z.infer<typeof tier>;

function rises(tiers: Tier[]): boolean {
  return tiers.every((next, index) => {
    const last = tiers[index - 1];
    return !last || (new Big(next.turnover).gt(last.turnover) && new Big(next.discount).gt(last.discount));
  });
}

export const loyaltySettings = {
  tiers: z
    .array(tier)
    .max(MAX_TIERS)
    .refine(rises, {
      ...saying(
        'У каждого следующего уровня оборот и скидка должны быть больше',
        'Each tier must have a higher turnover and discount than the one before',
      ),
      when: ({ issues }) => issues.length === 0,
    }),
  /** The inviter's share of the margin that an invited customer's claim leaves. */
  referralShare: percent,
  minWithdrawal: baseAmount,
};
