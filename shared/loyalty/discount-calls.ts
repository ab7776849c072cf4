import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal } from '../api/fields';
import { tier } from './settings';

export const discountCalls = defineCalls({
  'loyalty.discounts': {
    method: 'GET',
    path: '/discounts/',
    summary: "The tiers, and a signed-in customer's progress",
    access: 'visitor',
    reply: z.object({
      tiers: z.array(tier),
      mine: z
        .object({ turnover: decimal, discount: decimal, next: tier.extend({ left: decimal }).nullable() })
        .nullable(),
    }),
  },
});
