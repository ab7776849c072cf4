import { z } from 'zod';
import { defineCalls } from '../api/call';
import { pageOf, pageQuery } from '../api/fields';
import { claimSummary } from '../claims/schemas';
import { claimStatuses } from '../claims/status';

/** `open` stands for every status in which a claim has not ended. */
const filter = z.object({ status: z.enum([...claimStatuses, 'open']).optional() });
export type OrderFilter = z.infer<typeof filter>;

export const orderCalls = defineCalls({
  'orders.list': {
    method: 'GET',
    path: '/users/me/claims/',
    summary: "The account's claims",
    access: 'user',
    query: pageQuery.extend(filter.shape),
    reply: pageOf(claimSummary),
  },
});
