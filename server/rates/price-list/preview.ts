import type { Language } from '#shared/i18n/language';
import type { PriceListInput, PriceListPreview } from '#shared/rates/price-list-calls';
import type { Tx } from '../../office/transact';
import { findGainingChain, warningsOfChain } from '../guards/chains';
import { digestOf } from '../guards/warning';
import { onTrial } from '../trial';
import { readPriceList } from './read';
import { writePriceList } from './save';

/** Saves the list, looks at the outcome and undoes it all, so that a preview cannot differ from the save. */
export function previewPriceList(
  tx: Tx,
  input: PriceListInput,
  language: Language,
): Promise<PriceListPreview> {
  return onTrial(tx, async (trial) => {
    const { saved, warnings } = await writePriceList(trial, input, null);
    const chain = await findGainingChain(saved);
    const all = [...warnings, ...warningsOfChain(chain)];
    const list = await readPriceList(saved, input.branchId);
    return {
      ...list,
      warnings: all.map((warning) => ({
        guard: warning.guard,
        asset: warnings.includes(warning) ? warning.from : null,
        message: warning.message[language],
      })),
      chain,
      warned: digestOf(all),
    };
  });
}
