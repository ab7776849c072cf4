import { ratioOf } from '#shared/rates/market';
import type { Tx } from '../../office/transact';
import { dropPriceList } from '../price-list/directions';
import { marketPriceOf } from './prices';
import { NO_READING } from './readings';
import { saveMarketPrices } from './store';

/** Restates every price in another asset, as a typed one. The history was in the old base currency, so it starts again. */
export async function rebaseMarket(tx: Tx, asset: string): Promise<void> {
  const base = marketPriceOf(tx.office, asset);
  await dropPriceList(tx);
  await tx.db.deleteFrom('marketHistory').execute();
  await saveMarketPrices(
    tx,
    Array.from(tx.office.market.values(), (row) => ({
      before: undefined,
      after: { ...row, ...NO_READING, source: null, middle: null, price: ratioOf(row.price, base.price) },
    })),
  );
}
