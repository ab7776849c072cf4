import type { Page, PageQuery } from '#shared/api/fields';
import { MAX_AUDIT_COUNT, type AuditEntry } from '#shared/audit/calls';
import { countOf } from '../db/paging';
import type { Handlers } from '../http/handler';
import type { View } from '../office/transact';

interface AuditQuery extends PageQuery {
  search?: string;
  action?: string;
  until?: string;
}

/** The id of the last entry made by `until`. Filtering by id can use any of the indexes; filtering by time cannot. */
async function lastIdAt({ db }: View, until: string): Promise<number> {
  const last = await db
    .selectFrom('audit')
    .select('id')
    .where('at', '<=', new Date(until).toISOString())
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.id ?? 0;
}

async function readAudit(
  view: View,
  { page, size, search, action, until }: AuditQuery,
): Promise<Page<AuditEntry> & { more: boolean }> {
  const { db } = view;
  let matching = db.selectFrom('audit');
  if (action) matching = matching.where('action', '=', action);
  if (until) matching = matching.where('audit.id', '<=', await lastIdAt(view, until));
  if (search?.includes('@')) {
    matching = matching.where(
      'actorId',
      '=',
      db.selectFrom('users').select('id').where('email', '=', search.toLowerCase()),
    );
  } else if (search) {
    matching = matching.where('subject', '=', search.replace(/^[#№]?\s*(\d+)$/, 'claim:$1'));
  }

  const found = await countOf(
    db.selectFrom(
      matching
        .select('id')
        .limit(MAX_AUDIT_COUNT + 1)
        .as('found'),
    ),
  );
  const offset = (page - 1) * size;
  const results =
    offset >= found
      ? []
      : await matching
          .leftJoin('users', 'users.id', 'audit.actorId')
          .select(['audit.id', 'at', 'users.email as actor', 'action', 'subject', 'details'])
          .orderBy('audit.id', 'desc')
          .limit(size)
          .offset(offset)
          .execute();
  return { count: Math.min(found, MAX_AUDIT_COUNT), more: found > MAX_AUDIT_COUNT, results };
}

export const auditHandlers = {
  'office.audit': ({ view, query }) => readAudit(view, query),
} satisfies Handlers;
