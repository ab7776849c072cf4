import { parseDate } from '@internationalized/date';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Page } from '#shared/api/fields';
import type { QueueOrder, QueueQuery, QueueRow } from '#shared/claims/queue-calls';
import type { QueuedClaim } from '#shared/claims/schemas';
import { claimStatuses, isOpenFilter, openStatuses } from '#shared/claims/status';
import { term } from '#shared/claims/terms';
import { toDecimal } from '#shared/money/amount';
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

async function narrowed(view: View, all: Claims, query: QueueQuery, onlyOpen: boolean): Promise<Claims> {
  const { search, direction, branchId, day, timeZone } = query;
  const [from, to] = direction?.split('/') ?? [];
  const pair = from && to ? { from, to } : undefined;
  let claims = all;
  if (pair) claims = claims.where('from', '=', pair.from).where('to', '=', pair.to);
  if (branchId) claims = claims.where('branchId', '=', branchId);
  if (day) claims = await placedOn(view, claims, day, timeZone);
  if (search) return among(claims, await numbersMatching(view, search, onlyOpen));

  const terms = [...(pair ? [term.direction(pair)] : []), ...(branchId ? [term.branch(branchId)] : [])];
  const needsTerms = terms.length > 0 && !day && !onlyOpen;
  return needsTerms ? among(claims, await candidatesWith(view, terms)) : claims;
}

function sorted(claims: Claims, order: QueueOrder): Claims {
  if (order === 'waiting') claims = claims.orderBy(waitingSince, (by) => by.asc().nullsLast());
  if (order === 'largest') claims = claims.orderBy('baseValue', 'desc');
  return claims.orderBy('number', order === 'newest' ? 'desc' : 'asc');
}

export async function readQueue(view: View, query: QueueQuery): Promise<Page<QueueRow>> {
  const { status, order } = query;
  const statuses = status && (status === 'open' ? openStatuses : [status]);
  const onlyOpen = isOpenFilter(status);
  if (!onlyOpen && (order === 'waiting' || order === 'largest')) {
    throw invalid('order', {
      ru: 'Так сортируются только открытые заявки',
      en: 'Only open claims can be put in this order',
    });
  }
  const all = statuses ? withTakers(view).where('status', 'in', statuses) : withTakers(view);
  const claims = await narrowed(view, all, query, onlyOpen);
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
