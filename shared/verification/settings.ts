import { z } from 'zod';
import { baseAmount } from '../loyalty/settings';

/** In the base currency. From a threshold a claim is checked, and a deal needs an ID; null switches that threshold off. */
export const verificationSettings = {
  checkClaimFrom: baseAmount.nullable(),
  checkPeriodFrom: baseAmount.nullable(),
  checkPeriodDays: z.int().min(1).max(366),
  /** How long an approved identity holds. With 0, each claim is checked by itself. */
  identityDays: z.int().min(0).max(3660),
};
