import { parseDate } from '@internationalized/date';
import type { z } from 'zod';
import type { Ties } from '#shared/accounts/branch-ties';
import type { exportCalls } from '#shared/exports/calls';
import type { Language } from '#shared/i18n/language';
import type { PeriodQuery } from '#shared/reports/book-calls';
import type { Period } from '#shared/reports/period';
import type { Time } from '../clock';
import type { View } from '../office/transact';
import { periodOf } from '../reports/calendar';

export type ExportName = keyof typeof exportCalls;

/** What an export's task is given: the call's query, and the caller's language and branches. */
export type Wanted<N extends ExportName> = z.output<(typeof exportCalls)[N]['query']> & {
  language: Language;
  reader: Ties;
};

/** Such as `profit-2026-11-01-2026-11-30`. */
export function fileName(what: string, period?: Period): string {
  return period ? `${what}-${period.from}-${period.to}` : what;
}

/** The days that a list is narrowed to, if any, with their first and last moments. */
export function spanOf(
  view: View,
  query: PeriodQuery,
  timeZone: string,
): (Period & { first: Time; last: Time }) | undefined {
  if (!query.from && !query.to && !query.month) return undefined;
  const { from, to } = periodOf(view, query);
  const first = parseDate(from).toDate(timeZone);
  const last = new Date(parseDate(to).add({ days: 1 }).toDate(timeZone).getTime() - 1);
  return { from, to, first: first.toISOString(), last: last.toISOString() };
}
