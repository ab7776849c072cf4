import { endOfMonth, parseDate } from '@internationalized/date';

const DAY_MS = 86_400_000;

/** Days such as `2026-03-08`, both included. */
export interface Period {
  from: string;
  to: string;
}

/** `month` reads `2026-03`. */
export function monthPeriod(month: string): Period {
  const from = `${month}-01`;
  return { from, to: endOfMonth(parseDate(from)).toString() };
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysIn({ from, to }: Period): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
}
