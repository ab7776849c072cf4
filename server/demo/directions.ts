import type { Decimal } from '#shared/money/amount';
import type { Tx } from '../office/transact';
import { saveDirections } from '../rates/direction-store';
import { directionOf } from '../rates/directions';
import { seedPriceList } from './price-list';

const limits: Record<string, { min: Decimal; max: Decimal }> = {
  RUB: { min: '1000', max: '5000000' },
  BTC: { min: '0.0005', max: '1' },
  ETH: { min: '0.01', max: '20' },
};
const DOLLAR_LIMITS = { min: '10', max: '50000' };

const fees: Record<string, Decimal> = {
  SBERRUB: '30',
  USDTTRC20: '1',
  USDTERC20: '3',
  BTC: '0.00005',
  ETH: '0.0005',
  SEPAEUR: '1',
};

/** Every direction follows the market, so no chain of exchanges gains money. */
export async function seedDirections(tx: Tx): Promise<void> {
  const currencies = [...tx.office.currencies.values()];
  const changes = currencies.flatMap((from) =>
    currencies
      .filter(({ asset }) => asset !== from.asset)
      .map((to) => {
        const pair = { from: from.code, to: to.code };
        const after = directionOf(tx, pair, {
          followsMarket: true,
          margin: from.kind === 'cash' && to.kind === 'cash' ? '1' : '1.5',
          fee: fees[to.code] ?? '0',
          ...(limits[from.asset] ?? DOLLAR_LIMITS),
          enabled: true,
        });
        return { before: undefined, after };
      }),
  );
  await saveDirections(tx, changes);
  await seedPriceList(tx);
}
