import { contestHandlers } from './contest-handlers';
import { discountHandlers } from './discounts';
import { promocodeHandlers } from './promocode-handlers';
import { referralHandlers } from './referral-handlers';

export const loyaltyHandlers = {
  ...contestHandlers,
  ...discountHandlers,
  ...promocodeHandlers,
  ...referralHandlers,
};
