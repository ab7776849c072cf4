import type { SelectQueryBuilder } from 'kysely';
import { may } from '#shared/accounts/permissions';
import type { Page, PageQuery } from '#shared/api/fields';
import type { ZReport } from '#shared/desk/schemas';
import { underWayStates, type Transit } from '#shared/desk/transit-calls';
import { toDecimal } from '#shared/money/amount';
import type { Waiting } from '#shared/reports/calls';
import { withinReach } from '../accounts/within-reach';
import { findBranch } from '../catalogue/branches';
import { currencyOf } from '../catalogue/currencies';
import { findTill } from '../catalogue/tills';
import { DAY_SECONDS, later } from '../clock';
import { countOf, readPage } from '../db/paging';
import type { Tables } from '../db/tables';
import type { User } from '../http/caller';
import type { View } from '../office/transact';
import { personOf } from './paper-names';
import { findOpenShift } from './shifts';
import type { TransitRow } from './tables';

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
  const lines = await view.db.selectFrom('transitLines').selectAll().where('transitId', '=', id).execute();
  return {
    id,
    state,
    note,
    sentAt,
    changedAt,
    reason,
    from: await placeOf(view, row.fromBranchId, row.fromTillId),
    to: await placeOf(view, row.toBranchId, row.toTillId),
    carrier: row.carrier,
    cash: [...view.office.currencies.values()].flatMap(({ code, scale }) =>
      lines
        .filter(({ currency }) => currency === code)
        .map(({ amount, missing }) => ({
          currency: code,
          amount: toDecimal(amount, scale),
          missing: missing > 0n ? toDecimal(missing, scale) : undefined,
        })),
    ),
    sentBy: await personOf(view.db, row.sentBy),
    changedBy: await personOf(view.db, row.changedBy),
  };
}

export async function readTransit(view: View, id: number): Promise<Transit> {
  const row = await view.db.selectFrom('transits').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  return present(view, row);
}

/** The shipments that arrived short within a day, which a manager must hear of. */
function latelyShort({ db, now }: View): SelectQueryBuilder<Tables, 'transits', { id: number }> {
  return db
    .selectFrom('transits')
    .select('id')
    .where('state', '=', 'accepted')
    .where('changedAt', '>', later(now, -DAY_SECONDS))
    .where((eb) =>
      eb.exists(
        eb
          .selectFrom('transitLines')
          .select('transitId')
          .whereRef('transitId', '=', 'transits.id')
          .where('missing', '>', 0n),
      ),
    );
}

export async function countShipments(view: View): Promise<Pick<Waiting, 'shipments' | 'shortShipments'>> {
  const underWay = view.db.selectFrom('transits').where('state', 'in', underWayStates);
  return {
    shipments: await countOf(underWay.where('toTillId', 'is', null)),
    shortShipments: await countOf(latelyShort(view)),
  };
}

export async function readTransits(view: View, user: User): Promise<Transit[]> {
  const { tillId = 0, branchId = 0 } = (await findOpenShift(view, 'cashierId', user.id)) ?? {};
  const rows = await view.db
    .selectFrom('transits')
    .selectAll()
    .where((eb) => {
      const shipped = eb('toTillId', 'is', null);
      const ours = eb.or([
        eb('fromTillId', '=', tillId),
        eb('toTillId', '=', tillId),
        shipped.and('toBranchId', '=', branchId),
      ]);
      const underWay = eb('state', 'in', underWayStates);
      const justEnded = eb('state', 'in', ['accepted', 'recalled']).and(
        'changedAt',
        '>',
        later(view.now, -NEWS_SECONDS),
      );
      return may(user, 'supervise')
        ? eb.or([underWay, justEnded.and(eb.or([ours, shipped])), eb('id', 'in', latelyShort(view))])
        : eb.and([ours, eb.or([underWay, justEnded])]);
    })
    .where((eb) => eb.or([withinReach(user, 'fromBranchId'), withinReach(user, 'toBranchId')]))
    .orderBy('id')
    .limit(MAX_LISTED)
    .execute();
  return Promise.all(rows.map((row) => present(view, row)));
}

export async function readShipments(view: View, branchId: number, query: PageQuery): Promise<Page<Transit>> {
  const { id } = findBranch(view.office, branchId);
  const shipments = view.db
    .selectFrom('transits')
    .selectAll()
    .where('toTillId', 'is', null)
    .where((eb) => eb('fromBranchId', '=', id).or('toBranchId', '=', id))
    .orderBy('id', 'desc');
  const page = await readPage(shipments, query);
  return { ...page, results: await Promise.all(page.results.map((row) => present(view, row))) };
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
