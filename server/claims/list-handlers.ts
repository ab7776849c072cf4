import type { SelectQueryBuilder } from 'kysely';
import type { ClaimFilter } from '#shared/claims/list-calls';
import { claimStatuses, openStatuses } from '#shared/claims/status';
import { readPage } from '../db/paging';
import type { Tables } from '../db/tables';
import type { Handlers } from '../http/handler';
import { spendLimit } from '../limits/limits';
import type { View } from '../office/transact';
import { summarize } from './present';
import type { ClaimRow } from './tables';

export function claimsOf(
  { db }: View,
  userId: number,
  { status }: ClaimFilter,
): SelectQueryBuilder<Tables, 'claims', ClaimRow> {
  const statuses = status === 'open' ? openStatuses : status ? [status] : claimStatuses;
  return db
    .selectFrom('claims')
    .selectAll()
    .where('userId', '=', userId)
    .where('status', 'in', statuses)
    .orderBy('number', 'desc');
}

export const claimListHandlers = {
  'orders.list': async ({ view, user, query }) => {
    const { count, results } = await readPage(claimsOf(view, user.id, query), query);
    return { count, results: results.map((claim) => summarize(view.office, claim)) };
  },

  'orders.export': async ({ service, caller: { language }, user, query, watcher }) => {
    await service.transact((tx) => spendLimit(tx, { key: `export:${user.id}`, max: 10, seconds: 60 }));
    return service.tasks.file('export claims', { ...query, userId: user.id, language }, watcher);
  },
} satisfies Handlers;
