import { z } from 'zod';
import { defineCalls } from '../api/call';
import { currencyCode, id, reason, signedDecimal } from '../api/fields';
import { reserve } from '../rates/schemas';

export const ledgerCalls = defineCalls({
  'office.adjustReserve': {
    method: 'POST',
    path: '/office/reserves/{currency}/adjustments/',
    summary: "Put the owner's money into a reserve, or take it out; cash goes through the branch's vault",
    access: 'manager',
    idempotency: 'required',
    status: 201,
    params: z.object({ currency: currencyCode }),
    body: z.object({ amount: signedDecimal, reason, branchId: id.optional() }),
    reply: reserve,
  },
  'office.checkLedger': {
    method: 'GET',
    path: '/office/ledger/check/',
    summary: 'Work the books out afresh from their entries',
    access: 'manager',
    reply: z.object({ ok: z.boolean(), problems: z.array(z.string()) }),
  },
});
