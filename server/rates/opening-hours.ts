import {
  getDayOfWeek,
  parseAbsolute,
  parseTime,
  toCalendarDate,
  toCalendarDateTime,
} from '@internationalized/date';
import type { OpeningHours } from '#shared/rates/settings';
import type { Time } from '../clock';
import type { View } from '../office/transact';
import { Refusal } from '../refusal';

/** From yesterday, whose night may still be on, to the same weekday next week. */
const DAYS_AHEAD = [-1, 0, 1, 2, 3, 4, 5, 6, 7];

interface Span {
  opens: Time;
  closes: Time;
}

function spansAround({ timeZone, days }: OpeningHours, now: Time): Span[] {
  const today = toCalendarDate(parseAbsolute(now, timeZone));
  return DAYS_AHEAD.flatMap((ahead) => {
    const date = today.add({ days: ahead });
    const day = days[getDayOfWeek(date, 'ru', 'mon')];
    if (!day) return [];
    const at = (time: string, extraDays: number): Time =>
      toCalendarDateTime(date.add({ days: extraDays }), parseTime(time))
        .toDate(timeZone)
        .toISOString();
    return { opens: at(day.opens, 0), closes: at(day.closes, day.closes <= day.opens ? 1 : 0) };
  });
}

/** When online claims resume, if they are paused; when the day ends, if they are not; neither in an office that never closes. */
export function hoursAt({ office, now }: View): { resumesAt?: Time; closesAt?: Time } {
  const { openingHours } = office.settings;
  const span = openingHours && spansAround(openingHours, now).find(({ closes }) => closes > now);
  if (!span) return {};
  return span.opens > now ? { resumesAt: span.opens } : { closesAt: span.closes };
}

export function requireOpeningHours(view: View): void {
  const { resumesAt } = hoursAt(view);
  if (!resumesAt) return;
  const when = (locale: string): string =>
    new Date(resumesAt).toLocaleString(locale, {
      timeZone: view.office.settings.openingHours?.timeZone,
      timeZoneName: 'short',
      day: 'numeric',
      month: 'long',
      hour: '2-digit',
      minute: '2-digit',
    });
  throw new Refusal(
    503,
    'maintenance',
    {
      ru: `Сейчас нерабочее время. Приём заявок возобновится ${when('ru')}.`,
      en: `The office is closed. It takes claims again on ${when('en-GB')}.`,
    },
    { extra: { resumesAt } },
  );
}
