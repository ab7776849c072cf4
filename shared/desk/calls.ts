import { z } from 'zod';
import { defineCalls } from '../api/call';
import { currencyCode, decimal, id, unsignedDecimal } from '../api/fields';

export const cashCounts = z.array(z.object({ currency: currencyCode, amount: unsignedDecimal })).max(200);
export type CashCounts = z.infer<typeof cashCounts>;

export const deskCalls = defineCalls({
  'desk.tills': {
    method: 'GET',
    path: '/desk/tills/',
    summary: 'The tills and the cash in them',
    access: 'staff',
    reply: z.array(
      z.object({
        id,
        name: z.string(),
        branchId: id,
        balances: z.array(z.object({ currency: z.string(), amount: decimal })),
      }),
    ),
  },
  'desk.openShift': {
    method: 'POST',
    path: '/desk/shifts/',
    summary: 'Open a shift with a count of the till',
    access: 'staff',
    idempotency: 'optional',
    status: 201,
    body: z.object({ tillId: id, counts: cashCounts }),
    reply: z.object({ id }),
  },
});
