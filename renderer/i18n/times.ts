import { observable, runInAction } from 'mobx';
import { locale } from './language';

/** An ISO 8601 time, or milliseconds since 1970. */
type Moment = string | number;

const formats = new Map<string, Intl.DateTimeFormat>();

const zone = observable.box<string | undefined>();

/** The zone in which times are shown and typed, where that is not this computer's. */
export function shownZone(): string | undefined {
  return zone.get();
}

export function showTimesIn(timeZone: string | undefined): void {
  runInAction(() => zone.set(timeZone));
}

function format(moment: Moment, options: Intl.DateTimeFormatOptions): string {
  const key = locale() + JSON.stringify(options);
  const known = formats.get(key) ?? new Intl.DateTimeFormat(locale(), options);
  formats.set(key, known);
  return known.format(new Date(moment));
}

/** A bare day such as `2026-03-08` is that day in every time zone. */
export function formatDate(moment: Moment, timeZone = shownZone()): string {
  const isDay = typeof moment === 'string' && !moment.includes('T');
  return format(moment, { dateStyle: 'long', timeZone: isDay ? 'UTC' : timeZone });
}

/** `2026-03` reads "March 2026". */
export function formatMonth(month: string): string {
  const name = format(`${month}-01`, { month: 'long', timeZone: 'UTC' });
  return `${name.charAt(0).toUpperCase()}${name.slice(1)} ${month.slice(0, 4)}`;
}

export function formatTime(moment: Moment, timeZone = shownZone()): string {
  return format(moment, { timeStyle: 'short', timeZone });
}

/** To stand in a column with `formatDateTime`. */
export function formatShortDate(moment: Moment): string {
  return format(moment, { dateStyle: 'short', timeZone: shownZone() });
}

export function formatDateTime(moment: Moment, timeZone = shownZone()): string {
  return format(moment, { dateStyle: 'short', timeStyle: 'short', timeZone });
}

/** "8 мар., 14:05", as people say it. The year is given unless it is this one. */
export function formatMoment(moment: Moment, timeZone = shownZone()): string {
  const yearOf = (when: Moment): string => format(when, { year: 'numeric', timeZone });
  const year = yearOf(moment) === yearOf(Date.now()) ? undefined : 'numeric';
  return format(moment, {
    year,
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    timeZone,
  });
}

const unitSeconds = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** "45 с", "12 мин", "2 ч 5 мин", "3 дн. 4 ч": seconds are shown only under a minute. */
export function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const units =
    seconds < 60 ? unitSeconds.slice(-1) : unitSeconds.slice(0, -1).filter(([, size]) => size <= seconds);
  return units
    .slice(0, 2)
    .flatMap(([unit, size], index) => {
      const count = Math.floor((seconds % (units[index - 1]?.[1] ?? Infinity)) / size);
      return index > 0 && count === 0 ? [] : count.toLocaleString(locale(), { style: 'unit', unit });
    })
    .join(' ');
}

/** "14:59", or "3:59:59" from an hour up; it stops at "0:00". */
export function formatCountdown(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const two = (value: number): string => String(value % 60).padStart(2, '0');
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}
