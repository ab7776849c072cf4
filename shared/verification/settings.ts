import { z } from 'zod';
import { baseAmount } from '../loyalty/settings';

/** In the base currency. A claim that reaches a threshold is checked; null switches that threshold off. */
export const verificationSettings = {
  checkClaimFrom: baseAmount.nullable(),
  checkPeriodFrom: baseAmount.nullable(),
  checkPeriodDays: z.int().min(1).max(366),
};
