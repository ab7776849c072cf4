import { z } from 'zod';
import { baseAmount } from '../loyalty/settings';

/** The limits on what one person, or one stolen password, can do. */
export const safeguardSettings = z.object({
  /** Staff with no second factor can do nothing but set one up. */
  staffOtpRequired: z.boolean(),
  /** Over this sum in the base currency, whoever recorded a payment by hand needs a second person to pay it out. */
  secondPersonOver: baseAmount.nullable(),
});
export type Safeguards = z.infer<typeof safeguardSettings>;

export const defaultSafeguards: Safeguards = { staffOtpRequired: false, secondPersonOver: null };
