import { priceListInput } from '#shared/rates/price-list-calls';
import type { Tx } from '../office/transact';
import { writePriceList } from '../rates/price-list/save';

/** Each row's middle is the market price that the catalogue starts with. */
export const priceRows = [
  { asset: 'USD', buy: '91.575', sell: '93.425' },
  { asset: 'EUR', buy: '99.40', sell: '101.40', tiers: [{ from: '5000', buy: '99.70', sell: '101.10' }] },
];

export async function seedPriceList(tx: Tx): Promise<void> {
  await writePriceList(tx, priceListInput.parse({ rows: priceRows }), null);
}
