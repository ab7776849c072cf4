import type { Decimal } from '#shared/money/amount';
import { firstPrices } from '#shared/rates/first-prices';
import { pairKey } from '#shared/rates/pair-key';
import type { Tx } from '../../office/transact';
import { baseCashDirections } from './directions';
import { listableAssets, marketOf, pairsOf } from './rows';
import { writePriceList } from './save';

/** A new office's list: each cash asset that it both buys and sells, `margin` percent either side of the market price. */
export async function startPriceList(tx: Tx, margin: Decimal, actorId: number): Promise<void> {
  const { office } = tx;
  const standing = await baseCashDirections(tx);
  const rows = listableAssets(office).flatMap((asset) => {
    const pairs = pairsOf(office, asset);
    if (pairs.length === 0 || !pairs.every((pair) => standing.has(pairKey(pair)))) return [];
    const prices = firstPrices(marketOf(office, asset), margin);
    return Number(prices.buy) > 0 ? { asset, ...prices, tiers: [] } : [];
  });
  await writePriceList(tx, { rows }, actorId);
}
