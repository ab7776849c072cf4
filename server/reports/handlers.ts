import { addDays, daysIn } from '#shared/reports/period';
import type { Handlers } from '../http/handler';
import { bookDay } from '../office/office';
import { closeMonth, periodOf, readCalendar } from './calendar';
import { checkLedgerNow } from './daily-check';
import { setPositionLimit } from './limits';
import { readBooks } from './reading';
import { readWaiting } from './waiting';

export const reportHandlers = {
  'office.overview': ({ service, view, query: { days }, watcher }) => {
    const to = bookDay(view.office, view.now);
    return readBooks(service, 'overview', { from: addDays(to, 1 - days), to }, { days, watcher });
  },
  'office.waiting': ({ view }) => readWaiting(view),

  'office.profit': ({ service, view, query, watcher }) => {
    const period = periodOf(view, query);
    return readBooks(service, 'profit', period, { days: daysIn(period), watcher });
  },
  'office.turnoverSheet': ({ service, view, query, user, watcher }) => {
    const period = periodOf(view, query);
    return readBooks(
      service,
      'turnover sheet',
      { ...period, reader: user },
      { days: daysIn(period), watcher },
    );
  },
  'office.balanceSheet': ({ service, view, query, watcher }) =>
    readBooks(service, 'balance sheet', query.day ?? bookDay(view.office, view.now), { watcher }),
  'office.figureEntries': ({ service, view, query, watcher }) =>
    service.tasks.run('figure entries', { ...query, ...periodOf(view, query) }, watcher),
  'office.revaluationDays': ({ service, view, params, query, watcher }) =>
    service.tasks.run('revaluation days', { ...params, ...periodOf(view, query) }, watcher),

  'office.position': ({ service, watcher }) => readBooks(service, 'position', undefined, { watcher }),
  'office.setPositionLimit': ({ service, params, body, user }) =>
    service.transact((tx) => setPositionLimit(tx, params.asset, body, user.id)).then(() => ({})),

  'office.bookCalendar': ({ view }) => readCalendar(view),
  'office.closeMonth': ({ service, body, user }) =>
    service.transact((tx) => closeMonth(tx, body.month, user.id)),

  'office.checkLedger': async ({ service, watcher }) => {
    const problems = await checkLedgerNow(service, watcher);
    return { ok: problems.length === 0, problems };
  },
} satisfies Handlers;
