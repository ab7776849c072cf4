import type { SelectQueryBuilder } from 'kysely';
import type { ClaimFilter } from '#shared/claims/list-calls';
import { claimStatuses, openStatuses } from '#shared/claims/status';
import { readPage } from '../db/paging';
import type { Tables } from '../db/tables';
import type { Handlers } from '../http/handler';
import { spendLimit } from '../limits/limits';
import type { View } from '../office/transact';
import { invalid } from '../refusal';
import { writeSheet } from '../sheets/write';
import { exportColumns } from './export-columns';
import { summarize } from './present';
import type { ClaimRow } from './tables';

const MAX_EXPORTED = 20_000;

function claimsOf(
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

  'orders.export': async ({ service, view, caller: { language }, user, query }) => {
    await service.transact((tx) => spendLimit(tx, { key: `export:${user.id}`, max: 10, seconds: 60 }));
    const rows = await claimsOf(view, user.id, query)
      .limit(MAX_EXPORTED + 1)
      .execute();
    if (rows.length > MAX_EXPORTED) {
      return invalid('status', {
        ru: `В один файл входит не больше ${MAX_EXPORTED} заявок. Выберите один статус.`,
        en: `One file takes at most ${MAX_EXPORTED} claims. Choose one status.`,
      });
    }
    const columns = exportColumns(view.office, language);
    return writeSheet(query.format, { name: 'claims', language, timeZone: query.timeZone, columns, rows });
  },
} satisfies Handlers;
