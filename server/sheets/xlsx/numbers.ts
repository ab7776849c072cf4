import { DAY_SECONDS } from '../../clock';

/** The significant digits that Excel keeps and shows. */
export const EXCEL_DIGITS = 15;

const DAY_MS = DAY_SECONDS * 1000;

/** A workbook holds a time as the days since one of these. */
function epoch(from1904: boolean): number {
  return from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
}

export function dateOf(days: number, from1904: boolean): Date {
  return new Date(epoch(from1904) + Math.round(days * DAY_SECONDS) * 1000);
}

export function daysOf(date: Date): number {
  return (date.getTime() - epoch(false)) / DAY_MS;
}
