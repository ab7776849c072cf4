import Big from 'big.js';
import type { Localized } from '../i18n/language';
import type { Rate } from '../rates/pricing';

/** Further than this from the base rate, a typed rate is taken for a slip of the finger. */
const MAX_DEVIATION_PERCENT = 20;

export const FAR_FROM_BASE: Localized = {
  ru: `Курс отличается от базового больше чем на ${MAX_DEVIATION_PERCENT} %. Проверьте цифры.`,
  en: `This rate is more than ${MAX_DEVIATION_PERCENT}% off the base rate. Check the figures.`,
};

export function isNearBase(rate: Rate, base: Rate): boolean {
  const share = new Big(rate.out).times(base.in).div(new Big(rate.in).times(base.out));
  return share.minus(1).abs().times(100).lte(MAX_DEVIATION_PERCENT);
}
