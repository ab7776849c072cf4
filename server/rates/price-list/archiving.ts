import { working } from '../../catalogue/archived';
import type { CurrencyRow } from '../../office/office';
import type { Tx } from '../../office/transact';
import { cashOf, rowOf } from './rows';
import { writePriceList } from './save';

// Nobody sees the prices of what is archived, so they would be old when it came back.

/** An asset's row goes with its last cash, which also frees its market price to be typed. */
export async function dropAssetPrices(tx: Tx, { code, asset }: CurrencyRow, actorId: number): Promise<void> {
  const hasOtherCash = working(cashOf(tx.office, asset)).some((cash) => cash.code !== code);
  if (!hasOtherCash) await writePriceList(tx, { rows: [], remove: [asset] }, actorId);
}

/** Rows at a distance stay, since they keep up with the main list. */
export async function dropBranchPrices(tx: Tx, branchId: number, actorId: number): Promise<void> {
  const remove = [...tx.office.priceList.keys()].filter(
    (asset) => rowOf(tx.office, asset, branchId)?.terms.distance === null,
  );
  if (remove.length > 0) await writePriceList(tx, { branchId, rows: [], remove }, actorId);
}
