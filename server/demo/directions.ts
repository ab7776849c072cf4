import type { Decimal } from '#shared/money/amount';
import type { Rate } from '#shared/rates/pricing';
import type { Tx } from '../db/transact';
import type { CurrencyRow } from '../office/office';
import { setDirection } from '../rates/directions';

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

/** Every rate comes from the book rates, so no chain of exchanges gains money. */
function rateOf(from: CurrencyRow, to: CurrencyRow): Rate {
  return { in: to.bookRate, out: from.bookRate };
}

export async function seedDirections(tx: Tx): Promise<void> {
  const currencies = [...tx.office.currencies.values()];
  for (const from of currencies) {
    for (const to of currencies.filter(({ asset }) => asset !== from.asset)) {
      const margin = from.kind === 'cash' && to.kind === 'cash' ? '1' : '1.5';
      const terms = {
        rate: rateOf(from, to),
        margin,
        fee: fees[to.code] ?? '0',
        ...(limits[from.asset] ?? DOLLAR_LIMITS),
      };
      await setDirection(tx, { from: from.code, to: to.code }, { ...terms, enabled: true }, null);
    }
  }
}
