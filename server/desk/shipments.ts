import type { Shipment } from '#shared/desk/vault-calls';
import { working } from '../catalogue/archived';
import { findBranch } from '../catalogue/branches';
import { amountText, currencyOf } from '../catalogue/currencies';
import type { User } from '../http/caller';
import { vaultAccount } from '../ledger/accounts';
import { availableIn, requireCash } from '../ledger/pools';
import type { Tx, View } from '../office/transact';
import { conflict, invalid } from '../refusal';
import { cashIn, nothingToMove } from './sums';
import type { TransitRow } from './tables';
import { sendCash, type Sending } from './transits';

// A shipment is a transit to another branch's vault.

async function requireUnbooked(view: View, { from, cash }: Pick<Sending, 'from' | 'cash'>): Promise<void> {
  for (const { currency, amount } of cash) {
    // First, so that a plain lack is not blamed on bookings.
    await requireCash(view, from.account, currency, amount);
    const free = await availableIn(view, { currency, branchId: from.branchId });
    if (amount <= free) continue;
    const most = amountText(free > 0n ? free : 0n, currencyOf(view.office, currency));
    throw conflict('insufficient_reserve', {
      ru: `Из отделения можно увезти только ${most}: остальное отложено под брони`,
      en: `Only ${most} may leave the branch: the rest is held for bookings`,
    });
  }
}

export async function shipCash(
  tx: Tx,
  toBranchId: number,
  sending: Omit<Sending, 'to'> & { carrier: string },
): Promise<TransitRow> {
  const branch = working(tx.office.branches).find(({ id }) => id === toBranchId);
  if (!branch || branch.id === sending.from.branchId)
    throw invalid('toBranchId', { ru: 'Выберите другое отделение', en: 'Choose another branch' });
  await requireUnbooked(tx, sending);
  const to = { branchId: branch.id, tillId: null, name: `${sending.carrier} (${branch.name})` };
  return sendCash(tx, { ...sending, to });
}

export function shipFromVault(
  tx: Tx,
  branchId: number,
  { toBranchId, cash: sums, party, note }: Shipment,
  user: User,
): Promise<TransitRow> {
  const { name } = findBranch(tx.office, branchId);
  const cash = cashIn(tx.office, 'cash', sums);
  if (cash.length === 0) throw nothingToMove('cash');
  const from = { branchId, tillId: null, account: vaultAccount(branchId), name: `${user.email} (${name})` };
  return shipCash(tx, toBranchId, { from, cash, note, carrier: party, actorId: user.id });
}
