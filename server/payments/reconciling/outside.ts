import { startOfDay } from '#shared/desk/days';
import type { BalanceSource } from '#shared/payments/reconcile-calls';
import { addDays } from '#shared/reports/period';
import { DAY_SECONDS, HOUR_SECONDS, later, type Time } from '../../clock';
import { officeZone } from '../../office/office';
import type { View } from '../../office/transact';
import { findWatch } from '../chains/watches';
import { earlier } from '../reading';

/** A Friday's transfer may be booked on Monday. */
const BANK_GRACE_SECONDS = 3 * DAY_SECONDS;
/** An exchange may sit on a withdrawal before it sends it. */
const CHAIN_GRACE_SECONDS = 2 * HOUR_SECONDS;
/** For this long, a missing statement may yet be imported. */
const GAP_PATIENCE_SECONDS = 7 * DAY_SECONDS;
/** Each is a term in a query. */
const MOST_SPANS = 200;

/** A stretch of time for which every movement on the account is among its lines. */
export interface Span {
  from: Time;
  until: Time;
  /** A record made before this has had its time to show. */
  dueUntil: Time;
}

/** What a bank or a chain says that the account held. */
export interface Balance {
  source: BalanceSource;
  amount: bigint;
  /** Null for a watcher's. */
  day: string | null;
  /** It counts what moved before this moment. */
  until: Time;
  /** Of the lines dated from this moment on, it counts only those that had been seen by `until`. */
  partialFrom: Time;
}

function startOf({ office }: View, day: string): Time {
  return startOfDay(day, officeZone(office));
}

/** A day that is not over is known only up to the moment when the bank was asked. */
function endOf(view: View, day: string, askedAt: Time): Time {
  return earlier(startOf(view, addDays(day, 1)), justAfter(askedAt));
}

function justAfter(time: Time): Time {
  return new Date(Date.parse(time) + 1).toISOString();
}

/**
 * Statements that overlap or follow each other make one span. In time a short gap joins them too: daily files leave one
 * for every night and quiet weekend, and no record would ever be due.
 */
async function statementSpans(view: View, accountId: number): Promise<Span[]> {
  const statements = await view.db
    .selectFrom('statements')
    .select(['firstDay', 'lastDay', 'importedAt'])
    .where('accountId', '=', accountId)
    .orderBy('firstDay')
    .orderBy('id')
    .execute();
  const joinsBefore = later(view.now, -GAP_PATIENCE_SECONDS);
  const runs: { from: Time; until: Time }[] = [];
  for (const { firstDay, lastDay, importedAt } of statements) {
    const [from, until] = [startOf(view, firstDay), endOf(view, lastDay, importedAt)];
    const last = runs.at(-1);
    const gapSeconds = from < joinsBefore ? BANK_GRACE_SECONDS : 0;
    if (!last || later(last.until, gapSeconds) < from) runs.push({ from, until });
    else if (last.until < until) last.until = until;
  }
  return runs.slice(-MOST_SPANS).map((run) => ({ ...run, dueUntil: later(run.until, -BANK_GRACE_SECONDS) }));
}

/** The oldest first. */
export async function coveredSpans(view: View, accountId: number): Promise<Span[]> {
  const watch = await findWatch(view, accountId);
  if (!watch) return statementSpans(view, accountId);
  const { readFrom, readUntil, balanceAt } = watch;
  const until = justAfter(balanceAt ?? readUntil);
  return [{ from: readFrom, until, dueUntil: earlier(until, later(readUntil, -CHAIN_GRACE_SECONDS)) }];
}

/** The one of the latest moment; at the same moment, the manager's word. */
export async function balanceOutside(view: View, accountId: number): Promise<Balance | undefined> {
  const { db } = view;
  const known: Balance[] = [];
  const typed = await db
    .selectFrom('typedBalances')
    .selectAll()
    .where('accountId', '=', accountId)
    .executeTakeFirst();
  if (typed) {
    const until = endOf(view, typed.day, typed.typedAt);
    known.push({ source: 'typed', amount: typed.amount, day: typed.day, until, partialFrom: until });
  }

  const statement = await db
    .selectFrom('statements')
    .selectAll()
    .where('accountId', '=', accountId)
    .where('closing', 'is not', null)
    .orderBy('lastDay', 'desc')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (statement && statement.closing !== null) {
    const { lastDay: day, closing: amount, importedAt } = statement;
    const until = endOf(view, day, importedAt);
    const partialFrom = until > importedAt ? startOf(view, day) : until;
    known.push({ source: 'statement', amount, day, until, partialFrom });
  }

  const watch = await findWatch(view, accountId);
  if (watch?.balanceAt && watch.balance !== null) {
    const until = justAfter(watch.balanceAt);
    known.push({ source: 'chain', amount: watch.balance, day: null, until, partialFrom: watch.readFrom });
  }
  return known.toSorted((one, other) => Date.parse(other.until) - Date.parse(one.until))[0];
}
