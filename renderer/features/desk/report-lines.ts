import type { CountLine, ReportLine } from '#shared/desk/schemas';
import { isZero } from '../catalogue/amount-sign';

/** A line of an X report, or of a Z report with its count. */
export type ShiftLine = ReportLine & Partial<CountLine>;

/** Something happened to the currency: cash moved, or a count disagreed with the books. */
export function isEventful({ flows, openingGap, difference = '0' }: ShiftLine): boolean {
  return flows.length > 0 || !isZero(openingGap) || !isZero(difference);
}

/** A currency that did not move and is not held says nothing about the shift. */
export function worthShowing<Line extends ShiftLine>(lines: readonly Line[]): Line[] {
  return lines.filter((line) => isEventful(line) || !isZero(line.expected));
}
