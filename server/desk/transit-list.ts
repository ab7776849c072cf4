import type { ZReport } from '#shared/desk/schemas';
import { underWayStates, type Transit } from '#shared/desk/transit-calls';
import { toDecimal } from '#shared/money/amount';
import { emailOf } from '../accounts/accounts';
import { currencyOf } from '../catalogue/currencies';
import { findTill } from '../catalogue/tills';
import { later } from '../clock';
import type { User } from '../http/caller';
import type { View } from '../office/transact';
import { findOpenShift } from './shifts';
import type { TransitRow } from './tables';
import { cashOf } from './transits';

/** How long an ended transit stays listed, so that its other side hears of the end. */
const NEWS_SECONDS = 15 * 60;
const MAX_LISTED = 100;

async function placeOf(view: View, branchId: number, tillId: number | null): Promise<Transit['from']> {
  return {
    branchId,
    till: tillId === null ? null : { id: tillId, name: (await findTill(view, tillId)).name },
  };
}

async function present(view: View, row: TransitRow): Promise<Transit> {
  const { id, state, note, sentAt, changedAt, reason } = row;
  return {
    id,
    state,
    note,
    sentAt,
    changedAt,
    reason,
    from: await placeOf(view, row.fromBranchId, row.fromTillId),
    to: await placeOf(view, row.toBranchId, row.toTillId),
    cash: (await cashOf(view, id)).map(({ currency, amount }) => ({
      currency,
      amount: toDecimal(amount, currencyOf(view.office, currency).scale),
    })),
    sentBy: { id: row.sentBy, email: await emailOf(view.db, row.sentBy) },
    changedBy: { id: row.changedBy, email: await emailOf(view.db, row.changedBy) },
  };
}

export async function readTransit(view: View, id: number): Promise<Transit> {
  const row = await view.db.selectFrom('transits').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  return present(view, row);
}

export async function readTransits(view: View, user: User): Promise<Transit[]> {
  const tillId = (await findOpenShift(view, 'cashierId', user.id))?.tillId ?? 0;
  const rows = await view.db
    .selectFrom('transits')
    .selectAll()
    .where((eb) => {
      const ours = eb('fromTillId', '=', tillId).or('toTillId', '=', tillId);
      const underWay = eb('state', 'in', underWayStates);
      const justEnded = eb('state', 'in', ['accepted', 'recalled']).and(
        'changedAt',
        '>',
        later(view.now, -NEWS_SECONDS),
      );
      return eb.or([user.staff === 'manager' ? underWay : underWay.and(ours), justEnded.and(ours)]);
    })
    .orderBy('id')
    .limit(MAX_LISTED)
    .execute();
  return Promise.all(rows.map((row) => present(view, row)));
}

export async function inTransitAt({ db, office }: View, tillId: number): Promise<ZReport['inTransit']> {
  const lines = await db
    .selectFrom('transits')
    .innerJoin('transitLines', 'transitLines.transitId', 'transits.id')
    .select(['transits.id', 'fromTillId', 'currency', 'amount'])
    .where('state', 'in', underWayStates)
    // Declined cash is on its way back, so it is no longer the receiver's concern.
    .where((eb) => eb('fromTillId', '=', tillId).or(eb('toTillId', '=', tillId).and('state', '=', 'sent')))
    .orderBy('transits.id')
    .orderBy('currency')
    .execute();
  return lines.map(({ id, fromTillId, currency, amount }) => {
    const { asset, scale } = currencyOf(office, currency);
    return { id, way: fromTillId === tillId ? 'out' : 'in', asset, amount: toDecimal(amount, scale) };
  });
}
