import { parseDate } from '@internationalized/date';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { BookCalendar } from '#shared/reports/book-calls';
import { addDays, monthPeriod, type Period } from '#shared/reports/period';
import { useTextParam } from '../../data/address';
import { formatDate, formatMonth } from '../../i18n/times';
import { DateField } from '../../ui/date-field';
import { Select } from '../../ui/select';
import { r } from './report-texts';
import { t } from './texts';

/** Earlier ones can be typed as days. */
const MOST_MONTHS = 60;

/** A day kept in the address. What is no day there reads as `fallback`. */
export function useDayParam(name: string, fallback: string): [string, (day: string) => void] {
  const [text, set] = useTextParam(name, fallback);
  try {
    return [parseDate(text).toString(), set];
  } catch {
    return [fallback, set];
  }
}

/** The days in the address, or else this month. */
export function usePeriod({ today }: BookCalendar): [Period, (period: Period) => void] {
  const month = monthPeriod(today.slice(0, 7));
  const [from, setFrom] = useDayParam('from', month.from);
  const [to, setTo] = useDayParam('to', month.to);
  function set(period: Period): void {
    setFrom(period.from);
    setTo(period.to);
  }
  return [{ from, to }, set];
}

/** The month that a period is, if it is a whole one. */
export function monthOf({ from, to }: Period): string | undefined {
  const month = from.slice(0, 7);
  return from.endsWith('-01') && monthPeriod(month).to === to ? month : undefined;
}

export function periodName({ from, to }: Period): string {
  const month = monthOf({ from, to });
  if (month) return formatMonth(month);
  return from === to ? formatDate(from) : `${formatDate(from)} – ${formatDate(to)}`;
}

/** Newest first. */
function monthsOf({ firstDay, today }: BookCalendar): string[] {
  const months = [today.slice(0, 7)];
  for (let start = `${months[0]}-01`; start > (firstDay ?? start) && months.length < MOST_MONTHS;) {
    const month = addDays(start, -1).slice(0, 7);
    months.push(month);
    start = `${month}-01`;
  }
  return months;
}

export const PeriodFields = observer(function PeriodFields({
  calendar,
}: {
  calendar: BookCalendar;
}): ReactNode {
  const [period, setPeriod] = usePeriod(calendar);
  const months = monthsOf(calendar);
  const month = months.find((one) => one === monthOf(period));
  // Days that are being typed reach the address only once they make a period.
  const [typed, setTyped] = useState<Period>();
  const days = typed ?? (month ? undefined : period);

  function choose(chosen: string): void {
    setTyped(chosen ? undefined : period);
    if (chosen) setPeriod(monthPeriod(chosen));
  }
  function type(next: Period): void {
    setTyped(next);
    if (next.from && next.from <= next.to) setPeriod(next);
  }
  const options = [
    ...months.map((value) => ({ value, label: formatMonth(value) })),
    { value: '', label: r.otherDays },
  ];
  return (
    <>
      <Select
        label={t.period}
        hideLabel
        options={options}
        value={days ? '' : (month ?? '')}
        onChange={choose}
      />
      {days && (
        <>
          <DateField
            label={r.from}
            hideLabel
            value={days.from}
            onChange={(from) => type({ ...days, from })}
          />
          <DateField
            label={r.to}
            hideLabel
            value={days.to}
            error={days.to && days.to < days.from ? r.backwards : undefined}
            onChange={(to) => type({ ...days, to })}
          />
        </>
      )}
    </>
  );
});
