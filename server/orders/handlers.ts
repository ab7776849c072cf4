import type { SelectQueryBuilder } from 'kysely';
import { claimStatuses, openStatuses } from '#shared/claims/status';
import type { OrderFilter } from '#shared/orders/calls';
import { catchUp } from '../claims/overdue';
import { summarize } from '../claims/present';
import type { ClaimRow } from '../claims/tables';
import { readPage } from '../db/paging';
import type { Tables } from '../db/tables';
import type { View } from '../db/transact';
import type { Handlers } from '../http/handler';

function claimsOf(
  { db }: View,
  userId: number,
  { status }: OrderFilter,
): SelectQueryBuilder<Tables, 'claims', ClaimRow> {
  const statuses = status === 'open' ? openStatuses : status ? [status] : claimStatuses;
  return db
    .selectFrom('claims')
    .selectAll()
    .where('userId', '=', userId)
    .where('status', 'in', statuses)
    .orderBy('number', 'desc');
}

export const orderHandlers = {
  'orders.list': async ({ service, view, user, query }) => {
    await catchUp(service);
    const { count, results } = await readPage(claimsOf(view, user.id, query), query);
    return { count, results: results.map((claim) => summarize(view.office, claim)) };
  },
} satisfies Handlers;
