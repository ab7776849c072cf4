import type { Decimal } from '#shared/money/amount';
import type { CatalogueStore } from '../catalogue/catalogue-store';

/** What a visitor to this branch can be paid: its own cash, or the office's whole reserve of anything else. */
export function stockAt({ reserves }: CatalogueStore, currency: string, branchId: number): Decimal {
  const reserve = reserves.get(currency);
  const pool = reserve?.branches ? reserve.branches.find((one) => one.branchId === branchId) : reserve;
  return pool && !pool.available.startsWith('-') ? pool.available : '0';
}
