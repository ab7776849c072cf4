import { parseDate } from '@internationalized/date';
import { sql, type SelectQueryBuilder } from 'kysely';
import { isTied, type Ties } from '#shared/accounts/branch-ties';
import type { Page, PageQuery } from '#shared/api/fields';
import type { QueueOrder, QueueQuery, QueueRow } from '#shared/claims/queue-calls';
import type { QueuedClaim } from '#shared/claims/schemas';
import { claimStatuses, isOpenFilter, openStatuses } from '#shared/claims/status';
import { term } from '#shared/claims/terms';
import { toDecimal } from '#shared/money/amount';
import { withinReach } from '../accounts/within-reach';
import { currencyOf } from '../catalogue/currencies';
import { readPage } from '../db/paging';
import type { Tables } from '../db/tables';
import type { Office } from '../office/office';
import type { View } from '../office/transact';
import { invalid } from '../refusal';
import { countClaims } from './counts';
import { summarize } from './present';
import { candidatesWith, numbersMatching } from './search';
import type { ClaimRow } from './tables';
import { presentTaker } from './take';
import { waitingSince } from './waiting';

type QueuedRow = ClaimRow & { takerEmail: string | null };

export function withTakers({ db }: View): SelectQueryBuilder<Tables, 'claims', QueuedRow> {
  return db
    .selectFrom('claims')
    .selectAll('claims')
    .select((eb) =>
      eb
        .selectFrom('users')
        .select('users.email')
        .whereRef('users.id', '=', 'claims.takenBy')
        .as('takerEmail'),
    );
}

export function presentQueued(office: Office, claim: QueuedRow): QueuedClaim {
  return {
    ...summarize(office, claim),
    email: claim.email,
    received: toDecimal(claim.received, currencyOf(office, claim.from).scale),
    frozen: claim.frozen,
    takenBy: presentTaker(claim),
  };
}

type Claims = SelectQueryBuilder<Tables, 'claims', QueuedRow>;

/** No claim has the number 0, which keeps the list from being empty. */
function among(claims: Claims, numbers: readonly number[]): Claims {
  return claims.where('number', 'in', [0, ...numbers]);
}

async function placedOn({ db }: View, claims: Claims, day: string, timeZone: string): Promise<Claims> {
  const start = (days: number): string => parseDate(day).add({ days }).toDate(timeZone).toISOString();
  const inDay = sql<boolean>`"createdAt" >= ${start(0)} and "createdAt" < ${start(1)}`;
  const { first, last } = await db
    .selectFrom('claims')
    .select([db.fn.min('number').as('first'), db.fn.max('number').as('last')])
    .where(inDay)
    .executeTakeFirstOrThrow();
  // The numbers keep a walk along any other index within the day.
  return claims.where(inDay).where('number', '>=', Number(first)).where('number', '<=', Number(last));
}

type Filter = Omit<QueueQuery, keyof PageQuery> & { reader: Ties };

function pairIn({ direction }: Filter): { from: string; to: string } | undefined {
  const [from, to] = direction?.split('/') ?? [];
  return from && to ? { from, to } : undefined;
}

function inStatus(view: View, { status }: Filter): Claims {
  if (!status) return withTakers(view);
  return withTakers(view).where('status', 'in', status === 'open' ? openStatuses : [status]);
}

async function narrowed(view: View, all: Claims, filter: Filter): Promise<Claims> {
  const { status, search, branchId, day, timeZone } = filter;
  const pair = pairIn(filter);
  let claims = all;
  if (isTied(filter.reader)) claims = claims.where(withinReach(filter.reader));
  if (pair) claims = claims.where('from', '=', pair.from).where('to', '=', pair.to);
  if (branchId) claims = claims.where('branchId', '=', branchId);
  if (day) claims = await placedOn(view, claims, day, timeZone);
  return search ? among(claims, await numbersMatching(view, search, isOpenFilter(status))) : claims;
}

/** No index leads to the ended claims of a direction or a branch, so the screen finds the latest by their terms. */
async function byTerms(view: View, claims: Claims, filter: Filter): Promise<Claims> {
  const { status, search, branchId, day } = filter;
  const pair = pairIn(filter);
  const terms = [...(pair ? [term.direction(pair)] : []), ...(branchId ? [term.branch(branchId)] : [])];
  const needsTerms = terms.length > 0 && !search && !day && !isOpenFilter(status);
  return needsTerms ? among(claims, await candidatesWith(view, terms)) : claims;
}

function sorted(claims: Claims, order: QueueOrder): Claims {
  if (order === 'waiting') claims = claims.orderBy(waitingSince, (by) => by.asc().nullsLast());
  if (order === 'largest') claims = claims.orderBy('baseValue', 'desc');
  return claims.orderBy('number', order === 'newest' ? 'desc' : 'asc');
}

/** Every claim under a filter, however many must be read to find them. It is for a worker thread. */
export async function wholeQueue(view: View, filter: Filter): Promise<Claims> {
  return sorted(await narrowed(view, inStatus(view, filter), filter), filter.order);
}

export async function readQueue(view: View, query: Filter & PageQuery): Promise<Page<QueueRow>> {
  const { status, order } = query;
  const statuses = status && (status === 'open' ? openStatuses : [status]);
  if (!isOpenFilter(status) && (order === 'waiting' || order === 'largest')) {
    throw invalid('order', {
      ru: 'Так сортируются только открытые заявки',
      en: 'Only open claims can be put in this order',
    });
  }
  const all = inStatus(view, query);
  const claims = await byTerms(view, await narrowed(view, all, query), query);
  const total = claims === all ? await countClaims(view, statuses ?? claimStatuses) : undefined;
  const rows = sorted(claims, order).select((eb) => waitingSince(eb).as('waitingSince'));
  const { count, results } = await readPage(rows, query, total);
  return {
    count,
    results: results.map((claim) => ({
      ...presentQueued(view.office, claim),
      depositAccount: claim.depositAccount,
      payoutAccount: claim.payoutAccount,
      payoutHolder: claim.payoutHolder,
      branchId: claim.branchId,
      waitingSince: claim.waitingSince,
    })),
  };
}
