import { parseAbsolute, parseDate, startOfMonth, toCalendarDate } from '@internationalized/date';

/** The day, as `2026-03-08`, that a branch's calendar shows at this moment. */
export function dayIn(time: string, timeZone: string): string {
  return toCalendarDate(parseAbsolute(time, timeZone)).toString();
}

/** When a day, such as `2026-03-08`, begins on a branch's calendar. */
export function startOfDay(day: string, timeZone: string): string {
  return parseDate(day).toDate(timeZone).toISOString();
}

/** When the day and the month of this moment began on a branch's calendar. */
export function startsOf(time: string, timeZone: string): Record<'day' | 'month', string> {
  const day = toCalendarDate(parseAbsolute(time, timeZone));
  return { day: day.toDate(timeZone).toISOString(), month: startOfMonth(day).toDate(timeZone).toISOString() };
}
