export const DAY_SECONDS = 86_400;

/** The label of a time axis. Between days it gives the hour, and at midnight the day that begins. */
export function tickLabel(seconds: number, stepSeconds: number, locale: string, timeZone?: string): string {
  const moment = new Date(seconds * 1000);
  const time = moment.toLocaleString(locale, { timeStyle: 'short', timeZone });
  return stepSeconds < DAY_SECONDS && time !== '00:00'
    ? time
    : moment.toLocaleString(locale, { day: 'numeric', month: 'short', timeZone });
}
