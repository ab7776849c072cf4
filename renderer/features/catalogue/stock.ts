import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';
import type { CatalogueStore } from '../../stores/catalogue-store';

type Reserves = Pick<CatalogueStore, 'reserves'>;

/** The largest amount available. A shortage can make one negative, which is shown to customers as zero. */
function most(pools: readonly ({ available: Decimal } | undefined)[]): Decimal {
  return pools.reduce(
    (best, pool) => (pool && new Big(pool.available).gt(best) ? pool.available : best),
    '0',
  );
}

export function wholeStock({ reserves }: Reserves, currency: string): Decimal {
  return most([reserves.get(currency)]);
}

/** What a visitor to this branch can be paid: its own cash, or the office's whole reserve of anything else. */
export function stockAt({ reserves }: Reserves, currency: string, branchId: number): Decimal {
  const reserve = reserves.get(currency);
  return most(reserve?.branches?.filter((one) => one.branchId === branchId) ?? [reserve]);
}

/** The most that one claim can be paid: cash comes from one branch. */
export function stockForOneClaim({ reserves }: Reserves, currency: string): Decimal {
  const reserve = reserves.get(currency);
  return most(reserve?.branches?.length ? reserve.branches : [reserve]);
}
