import { shiftOf } from '../desk/shifts';
import { ONLINE, type AssetAccount, type Pool } from '../ledger/accounts';
import { requireCash } from '../ledger/pools';
import type { Tx } from '../office/transact';
import { conflict } from '../refusal';

/** The account through which a cashier reaches a pool: the reserve, or their own till in that branch. */
export async function accountAt(tx: Tx, pool: Pool, cashierId: number): Promise<AssetAccount> {
  if (pool.branchId === ONLINE) return 'reserve';
  const shift = await shiftOf(tx, cashierId);
  if (shift.branchId === pool.branchId) return shift.account;
  const name = tx.office.branches.find(({ id }) => id === pool.branchId)?.name;
  throw conflict('wrong_branch', {
    ru: `Эти наличные проходят через отделение «${name}»`,
    en: `This cash goes through the branch "${name}"`,
  });
}

/** The same for money going out, which a till must really hold. */
export async function payerAt(tx: Tx, pool: Pool, cashierId: number, amount: bigint): Promise<AssetAccount> {
  const account = await accountAt(tx, pool, cashierId);
  if (account !== 'reserve') await requireCash(tx, account, pool.currency, amount);
  return account;
}
