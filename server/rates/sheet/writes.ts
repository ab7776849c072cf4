import type { PriceListInput } from '#shared/rates/price-list-calls';
import type { SheetPreview } from '#shared/rates/sheet-calls';
import { audit } from '../../audit/audit';
import type { Tx } from '../../office/transact';
import { rehearse, replay, type Writes } from '../../tasks/writes';
import { saveDirections } from '../direction-store';
import { auditDirections } from '../directions';
import { chainWarnings } from '../guards/chains';
import type { Warning } from '../guards/warning';
import { writePriceList } from '../price-list/save';
import { onTrial } from '../trial';
import { addCurrencies } from './new-currencies';
import type { Plan } from './plan';
import type { RateSheet } from './sheet';

/** A plan, made ready for the serving thread to write. */
export interface SheetWrites extends Pick<RateSheet, 'currencies' | 'exportCodes'> {
  actorId: number;
  directions: Writes;
  /** The main list first. */
  priceLists: PriceListInput[];
}

export async function writesFor(
  { view, sheet, directions, prices }: Plan,
  preview: SheetPreview,
  actorId: number,
): Promise<SheetWrites> {
  const lists = [...new Set(prices.map(({ branchId }) => branchId))];
  return {
    actorId,
    currencies: sheet.currencies,
    exportCodes: sheet.exportCodes,
    directions: await rehearse(view, async (tx) => {
      await saveDirections(tx, directions);
      await auditDirections(tx, directions, actorId);
      const details = { added: preview.added, changed: preview.changed, overruled: preview.guarded };
      await audit(tx, { actorId, action: 'directions.imported', subject: 'directions', details });
    }),
    priceLists: lists.map((branchId) => ({
      branchId,
      rows: prices.filter((change) => change.branchId === branchId).map(({ input }) => input),
    })),
  };
}

/** Returns the transaction with the office as the sheet leaves it, and the chains that its prices would let gain. */
export async function writeSheet(tx: Tx, writes: SheetWrites): Promise<{ saved: Tx; chains: Warning[] }> {
  const { actorId, exportCodes, priceLists } = writes;
  if (exportCodes) await tx.hooks.changeSettings(tx, { exportCodes }, actorId);
  let saved = await addCurrencies(tx, writes.currencies, actorId);
  await replay(saved, writes.directions);
  for (const list of priceLists) ({ saved } = await writePriceList(saved, list, actorId));
  return { saved, chains: priceLists.length > 0 ? await chainWarnings(saved) : [] };
}

/** Writes the sheet, looks for a gaining chain and undoes it all. */
export async function chainsAfter(tx: Tx, writes: SheetWrites): Promise<Warning[]> {
  const { chains } = await onTrial(tx, (trial) => writeSheet(trial, writes));
  return chains;
}
