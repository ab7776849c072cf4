import type { Ties } from '#shared/accounts/branch-ties';
import type { Page } from '#shared/api/fields';
import { obstacleTo } from '#shared/claims/actions';
import { unpaidStatuses } from '#shared/claims/status';
import type { Release, ShownClaim, UnpaidClaim, UnpaidPool, UnpaidQuery } from '#shared/claims/unpaid-calls';
import { toDecimal } from '#shared/money/amount';
import { withinReach } from '../accounts/within-reach';
import { currencyOf } from '../catalogue/currencies';
import { readPage } from '../db/paging';
import type { Handlers } from '../http/handler';
import { ONLINE } from '../ledger/accounts';
import { availableIn } from '../ledger/pools';
import type { Tx, View } from '../office/transact';
import { asStaff, standingOf, type StaffActor } from './actor';
import { findClaim } from './find';
import { lapseIfOverdue } from './overdue';
import { presentQueued, withTakers } from './queue';
import { record } from './record';

async function readUnpaidPools(view: View, reader: Ties): Promise<UnpaidPool[]> {
  const { db, office } = view;
  const unpaid = db
    .selectFrom('claims')
    .select(['to', 'get'])
    // A claim that brings cash has a branch too, but holds money online.
    .select((eb) =>
      eb.case().when('pickupCode', 'is not', null).then(eb.ref('branchId')).end().as('branchId'),
    )
    .where(withinReach(reader, 'claims.branchId'))
    .where('status', 'in', unpaidStatuses);
  const sums = await db
    .selectFrom(unpaid.as('unpaid'))
    .select((eb) => [
      'to as currency',
      'branchId',
      eb.fn.countAll().as('claims'),
      eb.fn.sum<bigint>('get').as('held'),
    ])
    .groupBy(['to', 'branchId'])
    .orderBy('to')
    .orderBy('branchId')
    .execute();
  const pools: UnpaidPool[] = [];
  for (const { currency, claims, held, ...place } of sums) {
    const { scale } = currencyOf(office, currency);
    const branchId = place.branchId === null ? null : Number(place.branchId);
    const available = await availableIn(view, { currency, branchId: branchId ?? ONLINE });
    pools.push({
      currency,
      branchId,
      claims: Number(claims),
      held: toDecimal(held, scale),
      available: toDecimal(available, scale),
    });
  }
  return pools;
}

async function readUnpaidClaims(view: View, query: UnpaidQuery, reader: Ties): Promise<Page<UnpaidClaim>> {
  let claims = withTakers(view)
    .where(withinReach(reader, 'claims.branchId'))
    .where('status', 'in', unpaidStatuses)
    .where('to', '=', query.currency)
    .orderBy('get', 'desc')
    .orderBy('number');
  if (query.branchId) claims = claims.where('branchId', '=', query.branchId);
  const { count, results } = await readPage(claims, query);
  return {
    count,
    results: results.map((claim) => ({ ...presentQueued(view.office, claim), address: claim.address })),
  };
}

async function releaseUnpaid(tx: Tx, actor: StaffActor, shown: ShownClaim[]): Promise<Release> {
  const outcome: Release = { released: [], kept: [] };
  for (const [uuid, status] of new Map(shown.map((claim) => [claim.uuid, claim.status]))) {
    const claim = await lapseIfOverdue(tx, await findClaim(tx.db, uuid));
    const asShown =
      claim.status === status && claim.takenBy === null && !obstacleTo('cancel', standingOf(claim, actor));
    if (asShown) await record(tx, claim, { event: 'cancelled', actorId: actor.id }, { status: 'cancelled' });
    outcome[asShown ? 'released' : 'kept'].push(claim.number);
  }
  return outcome;
}

export const unpaidHandlers = {
  'desk.unpaid': ({ view, user }) => readUnpaidPools(view, user),
  'desk.unpaidClaims': ({ view, query, user }) => readUnpaidClaims(view, query, user),
  'desk.releaseUnpaid': ({ tx, user, body }) => releaseUnpaid(tx, asStaff(user), body.claims),
} satisfies Handlers;
