import type { CallReply } from '#shared/api/table';
import { toDecimal } from '#shared/money/amount';
import { poolOf } from '../ledger/accounts';
import { availableIn, balanceOf } from '../ledger/pools';
import type { View } from '../office/transact';
import { readDocuments } from './documents';
import { findOpenShift, presentShift } from './shifts';
import { cashCurrencies } from './tills';

const RECENT_DOCUMENTS = 8;

export async function readOwnShift(view: View, cashierId: number): Promise<CallReply<'desk.ownShift'>> {
  const shift = await findOpenShift(view, 'cashierId', cashierId);
  if (!shift) return { shift: null, cash: [], recent: [] };

  const cash = cashCurrencies(view.office).map(async (currency) => {
    const amount = await balanceOf(view, shift.account, currency.code);
    const available = await availableIn(view, poolOf(currency, shift.branchId));
    const payable = available < amount ? available : amount;
    return {
      currency: currency.code,
      amount: toDecimal(amount, currency.scale),
      payable: toDecimal(payable > 0n ? payable : 0n, currency.scale),
    };
  });
  const last = view.db
    .selectFrom('tillDocuments')
    .select('id')
    .where('shiftId', '=', shift.id)
    .orderBy('id', 'desc')
    .limit(RECENT_DOCUMENTS);
  return {
    shift: presentShift(view.office, shift),
    cash: await Promise.all(cash),
    recent: await readDocuments(view, await last.execute()),
  };
}
