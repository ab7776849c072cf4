import { parseAbsolute, toCalendarDate } from '@internationalized/date';

/** The day, as `2026-03-08`, that a branch's calendar shows at this moment. */
export function dayIn(time: string, timeZone: string): string {
  return toCalendarDate(parseAbsolute(time, timeZone)).toString();
}
