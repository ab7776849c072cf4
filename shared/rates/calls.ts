import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal, time } from '../api/fields';
import { directionCalls } from './direction-calls';
import { feedCalls } from './feed-calls';
import { marketCalls } from './market-calls';
import { priceListCalls } from './price-list-calls';
import { pair } from './schemas';
import { rateSheetCalls } from './sheet-calls';

const historyPeriod = z.enum(['day', 'week', 'month']);
export type HistoryPeriod = z.infer<typeof historyPeriod>;

/** The rate that a guest was offered from `at` on. */
const historyPoint = z.object({ at: time, in: decimal, out: decimal });
export type HistoryPoint = z.infer<typeof historyPoint>;

export const rateCalls = defineCalls({
  ...directionCalls,
  ...feedCalls,
  ...marketCalls,
  ...priceListCalls,
  ...rateSheetCalls,
  'calculator.history': {
    method: 'GET',
    path: '/calculator/history/{from}/{to}/',
    summary: "An open direction's rate over time, oldest first and ending now",
    access: 'public',
    params: pair,
    query: z.object({ period: historyPeriod.default('week') }),
    reply: z.array(historyPoint),
  },
});
