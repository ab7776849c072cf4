import type { Decimal } from '#shared/money/amount';
import { audit } from '../audit/audit';
import { chosenBranch } from '../catalogue/branches';
import { amountIn, currencyOf } from '../catalogue/currencies';
import { poolOf, vaultAccount } from '../ledger/accounts';
import { requireAvailable, requireCash } from '../ledger/pools';
import { move, post } from '../ledger/post';
import type { Tx } from '../office/transact';
import { invalid } from '../refusal';

export interface Adjustment {
  currency: string;
  amount: Decimal;
  reason: string;
  branchId?: number;
}

/** Books the owner's money into a reserve or out of it. Money that is held cannot be taken out. */
export async function adjustReserve(tx: Tx, adjustment: Adjustment, actorId: number | null): Promise<void> {
  const currency = currencyOf(tx.office, adjustment.currency);
  const amount = amountIn(currency, 'amount', adjustment.amount);
  if (amount === 0n)
    throw invalid('amount', { ru: 'Сумма не может быть нулём', en: 'The amount cannot be zero' });
  const branchId = currency.kind === 'cash' ? chosenBranch(tx.office, adjustment.branchId).id : null;
  const account = branchId === null ? 'reserve' : vaultAccount(branchId);

  if (amount < 0n) await requireAvailable(tx, poolOf(currency, branchId), -amount);
  if (amount < 0n && branchId !== null) await requireCash(tx, account, currency.code, -amount);
  const subject = `reserve:${currency.code}` as const;
  await post(
    tx,
    { kind: 'adjustment', subject, actorId, note: adjustment.reason },
    move(amount, currency.code, 'capital', account),
  );
  await audit(tx, { actorId, action: 'reserve.adjusted', subject, details: { ...adjustment } });
}
