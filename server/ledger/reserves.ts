import { sum, toDecimal } from '#shared/money/amount';
import type { Reserve } from '#shared/rates/schemas';
import { working } from '../catalogue/archived';
import type { View } from '../office/transact';
import { ONLINE } from './accounts';

/** What the office can still promise in each currency. An overdrawn pool shows as negative. */
export async function readReserves({ db, office }: View): Promise<Reserve[]> {
  const pools = await db.selectFrom('pools').selectAll().execute();
  const available = new Map(
    pools.map((pool) => [`${pool.currency}:${pool.branchId}`, pool.balance - pool.held]),
  );

  const branches = working(office.branches);
  return working(office.currencies.values()).map(({ code, kind, scale }) => {
    const at = (branchId: number): bigint => available.get(`${code}:${branchId}`) ?? 0n;
    if (kind !== 'cash') return { currency: code, available: toDecimal(at(ONLINE), scale) };
    return {
      currency: code,
      available: toDecimal(sum(branches.map(({ id }) => at(id))), scale),
      branches: branches.map(({ id }) => ({ branchId: id, available: toDecimal(at(id), scale) })),
    };
  });
}
