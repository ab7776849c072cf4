import { underWayStates } from '#shared/desk/transit-calls';
import type { Db } from '../db/database';
import { SHIPPED } from '../ledger/accounts';
import { Totals } from '../ledger/check';
import { accountUnderWay } from './transits';

/** The ledger's cash in transit must be that of the transits under way. */
export async function checkTransits(db: Db): Promise<string[]> {
  const booked = new Totals();
  const balances = await db.selectFrom('balances').selectAll().execute();
  for (const { account, currency, amount } of balances)
    if (account === SHIPPED || account.startsWith('transit:'))
      booked.add(`The ${currency} in ${account}`, amount);

  const underWay = new Totals();
  const lines = await db
    .selectFrom('transits')
    .innerJoin('transitLines', 'transitLines.transitId', 'transits.id')
    .select(['fromBranchId', 'toBranchId', 'currency', 'amount'])
    .where('state', 'in', underWayStates)
    .execute();
  for (const { currency, amount, ...transit } of lines)
    underWay.add(`The ${currency} in ${accountUnderWay(transit)}`, amount);
  return booked.disagreements(underWay, 'the transits under way');
}
