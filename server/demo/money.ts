import type { Decimal } from '#shared/money/amount';
import { closeShift } from '../desk/closing';
import { moveCash } from '../desk/movements';
import { openShift } from '../desk/opening';
import type { Tx } from '../office/transact';
import { adjustReserve } from '../reserves/adjust';
import { demoUser } from './accounts';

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
export const inEachTill: Record<string, Decimal> = { CASHRUB: '2000000', CASHUSD: '20000', CASHEUR: '15000' };

export async function seedMoney(tx: Tx): Promise<void> {
  const manager = await demoUser(tx, 'manager');
  const { id } = manager;
  for (const [currency, amount] of Object.entries(reserves)) {
    await adjustReserve(tx, { currency, amount, reason: 'Demo' }, id);
  }
  // Cash reaches a till only in a shift, so each till starts with one behind it.
  const counts = Object.entries(inEachTill).map(([currency, amount]) => ({ currency, amount }));
  for (const till of await tx.db.selectFrom('tills').select('id').orderBy('id').execute()) {
    const shift = await openShift(tx, { tillId: till.id, counts: [] }, id);
    for (const count of counts) await moveCash(tx, { ...count, kind: 'top_up', party: manager.email }, id);
    await closeShift(tx, shift.id, { counts }, manager);
  }
}
