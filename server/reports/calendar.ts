import type { BookCalendar, PeriodQuery } from '#shared/reports/book-calls';
import { monthPeriod, type Period } from '#shared/reports/period';
import { audit } from '../audit/audit';
import { writeFact } from '../office/facts';
import { bookDay, CLOSED_THROUGH } from '../office/office';
import type { Tx, View } from '../office/transact';
import { conflict, invalid } from '../refusal';

/** The days that a request asks for. */
export function periodOf({ office, now }: View, { from, to, month }: PeriodQuery): Period {
  if (!from && !to) return monthPeriod(month ?? bookDay(office, now).slice(0, 7));
  if (month)
    throw invalid('month', { ru: 'Назовите либо месяц, либо дни', en: 'Name either a month or the days' });
  if (!from || !to) {
    throw invalid(from ? 'to' : 'from', {
      ru: 'Назовите и первый, и последний день',
      en: 'Name both the first day and the last',
    });
  }
  if (to < from)
    throw invalid('to', { ru: 'Конец периода раньше его начала', en: 'The period ends before it begins' });
  return { from, to };
}

export async function readCalendar({ db, office, now }: View): Promise<BookCalendar> {
  const first = await db.selectFrom('transactions').select('day').orderBy('day').limit(1).executeTakeFirst();
  return {
    today: bookDay(office, now),
    firstDay: first?.day ?? null,
    closedThrough: office.closedThrough ?? null,
  };
}

/** From now on `bookDay` gives no day of this month or an earlier one, so no entry or price can join them. */
export async function closeMonth(tx: Tx, month: string, actorId: number): Promise<BookCalendar> {
  const calendar = await readCalendar(tx);
  const { to } = monthPeriod(month);
  if (to <= (calendar.closedThrough ?? '')) return calendar;
  if (to >= calendar.today)
    throw conflict('month_not_over', {
      ru: 'Этот месяц ещё не кончился',
      en: 'This month has not ended yet',
    });
  // With an entry in the ledger, the base currency can no longer change either.
  if (!calendar.firstDay || to < calendar.firstDay) {
    throw conflict('nothing_to_close', {
      ru: 'До конца этого месяца в учёте нет ни одной записи',
      en: 'The books have no entry up to the end of this month',
    });
  }
  await writeFact(tx.db, CLOSED_THROUGH, to);
  await audit(tx, { actorId, action: 'month.closed', subject: `month:${month}`, details: {} });
  tx.notify({ topic: 'settings', to: ['read-branch-books'] });
  return { ...calendar, closedThrough: to };
}
