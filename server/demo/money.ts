import { toMinor, type Decimal } from '#shared/money/amount';
import type { Tx } from '../db/transact';
import { openShift } from '../desk/shifts';
import { tillAccount, vaultAccount } from '../ledger/accounts';
import { adjustReserve } from '../ledger/adjust';
import { move, post } from '../ledger/post';
import { currencyOf } from '../rates/currencies';
import { demoUserId } from './accounts';

const reserves: Record<string, Decimal> = {
  USDTTRC20: '250000',
  USDTERC20: '120000',
  SBERRUB: '18000000',
  SBPRUB: '9000000',
  SEPAEUR: '85000',
  BTC: '4.5',
  ETH: '60',
  CASHRUB: '12000000',
  CASHUSD: '120000',
  CASHEUR: '90000',
};
const inEachTill: Record<string, Decimal> = { CASHRUB: '2000000', CASHUSD: '20000', CASHEUR: '15000' };

export async function seedMoney(tx: Tx): Promise<void> {
  const actorId = await demoUserId(tx, 'manager');
  for (const [currency, amount] of Object.entries(reserves)) {
    await adjustReserve(tx, { currency, amount, reason: 'Demo' }, actorId);
  }
  // Cash reaches a till only in a shift, so each till starts with one behind it.
  for (const till of await tx.db.selectFrom('tills').selectAll().orderBy('id').execute()) {
    const shiftId = await openShift(tx, till.id, [], actorId);
    const legs = Object.entries(inEachTill).flatMap(([code, amount]) =>
      move(
        toMinor(amount, currencyOf(tx.office, code).scale),
        code,
        vaultAccount(till.branchId),
        tillAccount(till),
      ),
    );
    await post(tx, { kind: 'top_up', subject: `shift:${shiftId}`, actorId }, legs);
    await tx.db.updateTable('shifts').set({ closedAt: tx.now }).where('id', '=', shiftId).execute();
  }
}
