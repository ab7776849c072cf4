import type { Decimal } from '#shared/money/amount';
import { audit } from '../audit/audit';
import { amountIn, currencyOf } from '../catalogue/currencies';
import { move, post } from '../ledger/post';
import type { Tx } from '../office/transact';
import { invalid } from '../refusal';
import { placeFor, requireFunds, requireUnheld } from './places';

export interface Adjustment {
  currency: string;
  amount: Decimal;
  reason: string;
  branchId?: number;
  accountId?: number;
}

/** Books the owner's money into a reserve or out of it. Money that is held cannot be taken out. */
export async function adjustReserve(tx: Tx, adjustment: Adjustment, actorId: number | null): Promise<void> {
  const currency = currencyOf(tx.office, adjustment.currency);
  const amount = amountIn(currency, 'amount', adjustment.amount);
  if (amount === 0n)
    throw invalid('amount', { ru: 'Сумма не может быть нулём', en: 'The amount cannot be zero' });
  const place = await placeFor(tx, currency, amount, adjustment);
  if (amount < 0n) {
    await requireUnheld(tx, currency, -amount, place);
    await requireFunds(tx, currency, -amount, place, adjustment);
  }
  const subject = `reserve:${currency.code}` as const;
  await post(
    tx,
    { kind: 'adjustment', subject, actorId, note: adjustment.reason },
    move(amount, currency.code, 'capital', place.account),
  );
  await audit(tx, { actorId, action: 'reserve.adjusted', subject, details: { ...adjustment } });
}
