import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';
import { followed } from '#shared/rates/price-list';
import { MAX_PRICE_DECIMALS } from '#shared/rates/price-list-calls';
import { pairKey } from '#shared/rates/schemas';
import { USUAL_DECIMALS, usualUnit } from '#shared/rates/spelling';
import type { Tx } from '../../office/transact';
import { baseCashDirections } from './directions';
import { listableAssets, marketOf, pairsOf } from './rows';
import { writePriceList } from './save';

/** Enough for four digits, as in 92.50 and 0.9215. */
function decimalsFor(price: Decimal): number {
  return Math.min(Math.max(USUAL_DECIMALS, 3 - new Big(price).e), MAX_PRICE_DECIMALS);
}

/** A new office's list: each cash asset that it both buys and sells, `margin` percent either side of the market price. */
export async function startPriceList(tx: Tx, margin: Decimal, actorId: number): Promise<void> {
  const { office } = tx;
  const standing = await baseCashDirections(tx);
  const rows = listableAssets(office).flatMap((asset) => {
    const pairs = pairsOf(office, asset);
    if (pairs.length === 0 || !pairs.every((pair) => standing.has(pairKey(pair)))) return [];
    const per = usualUnit(marketOf(office, asset));
    const market = marketOf(office, asset, per);
    const decimals = decimalsFor(market);
    const prices = followed(market, { unit: 'percent', buy: margin, sell: margin }, decimals);
    return Number(prices.buy) > 0 ? { asset, per, decimals, ...prices, tiers: [] } : [];
  });
  await writePriceList(tx, { rows }, actorId);
}
