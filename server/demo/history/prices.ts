import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';
import { priceListInput } from '#shared/rates/price-list-calls';
import type { Tx } from '../../office/transact';
import { setMarketPrices } from '../../rates/market/set-prices';
import { saveMarketPrices } from '../../rates/market/store';
import { writePriceList } from '../../rates/price-list/save';
import { marketPrices } from '../catalogue';
import { priceRows } from '../price-list';

/**
 * Each price climbs by `daily` of itself and wavers by `swing`. The moves are small, since the office holds far more than
 * it turns over, and real ones would drown its margin.
 */
const paths: Record<string, { daily: number; swing: number; days: number }> = {
  USD: { daily: 0.0001, swing: 0.0012, days: 1.3 },
  USDT: { daily: 0.0001, swing: 0.0006, days: 1.3 },
  EUR: { daily: -0.0001, swing: 0.001, days: 1.9 },
  BTC: { daily: 0.0003, swing: 0.0008, days: 0.8 },
  ETH: { daily: 0.0001, swing: 0.001, days: 1.1 },
};

function priceThen(asset: string, today: Decimal, daysAgo: number): Decimal {
  const path = paths[asset];
  if (!path || daysAgo === 0) return today;
  const lower = path.daily * daysAgo + path.swing * Math.sin(daysAgo / path.days);
  return new Big(today).times(1 - lower).toFixed(2);
}

/** The manager's prices of one morning. Those of the last are the catalogue's own. */
export async function setPrices(tx: Tx, daysAgo: number, managerId: number): Promise<void> {
  const rows = priceRows.map(({ asset, tiers = [], ...row }) => {
    const then = ({ buy, sell }: typeof row): typeof row => ({
      buy: priceThen(asset, buy, daysAgo),
      sell: priceThen(asset, sell, daysAgo),
    });
    return { asset, ...then(row), tiers: tiers.map((tier) => ({ ...tier, ...then(tier) })) };
  });
  const { saved } = await writePriceList(tx, priceListInput.parse({ rows }), managerId);
  const typed = [...marketPrices]
    .filter(([asset]) => !rows.some((row) => row.asset === asset))
    .map(([asset, price]) => ({ asset, typed: priceThen(asset, price, daysAgo) }));
  await setMarketPrices(saved, typed, managerId);
}

/** A price that is set loses its last zeros. Programs know the demo's as the catalogue spells them. */
export async function respellPrices(tx: Tx): Promise<void> {
  const typed = [...tx.office.market.values()].filter(({ middle }) => middle === null);
  await saveMarketPrices(
    tx,
    typed.map((before) => ({
      before,
      after: { ...before, price: marketPrices.get(before.asset) ?? before.price },
    })),
  );
}
