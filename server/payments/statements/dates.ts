import type { Localized } from '#shared/i18n/language';
import type { StatementColumns } from '#shared/payments/statement-calls';
import { badValue, type Booked } from './statement';

export type DateOrder = StatementColumns['dateOrder'];

const TIME =
  /(?:^|[\sT,]+)(?<hour>\d{1,2}):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,]\d+)?)?\s*(?<half>[ap]m)?\s*(?<zone>Z|UTC|[+-]\d\d:?\d\d)?$/i;
const YEAR_FIRST = /^(?<year>\d{4})([-./]?)(?<month>\d\d?)\2(?<day>\d\d?)(?:Z|[+-]\d\d:\d\d)?$/;
const YEAR_LAST = /^(?<first>\d\d?)(?<mark>[-./])(?<second>\d\d?)\k<mark>(?<year>\d\d|\d{4})$/;
const DAY_THEN_NAME = /^(?<day>\d\d?)[-\s.]+(?<name>\p{L}+)[-\s.,]+(?<year>\d\d|\d{4})$/u;
const NAME_THEN_DAY = /^(?<name>\p{L}+)\.?\s+(?<day>\d\d?),?\s+(?<year>\d{4})$/u;
const MONTHS =
  'jan|янв feb|фев mar|мар apr|апр may|ма[йя] jun|июн jul|июл aug|авг sep|сен oct|окт nov|ноя dec|дек'
    .split(' ')
    .map((starts) => new RegExp(`^(?:${starts})`, 'i'));

const NOT_A_DATE: Localized = {
  ru: 'Это не дата. Нужна дата вида 31.12.2026 или 2026-12-31.',
  en: 'This is not a date. Use one such as 31.12.2026 or 2026-12-31.',
};
const EITHER_ORDER: Localized = {
  ru: 'Неясно, где здесь день, а где месяц. Укажите это при выборе столбцов.',
  en: 'This could be day first or month first. Say which where you choose the columns.',
};

function datePart(text: string): string {
  return text.replace(TIME, '').replace(/\s*г\.?$/, '');
}

/** The order that a date such as 31/12/2026 proves. */
export function orderShownBy(text: string): DateOrder {
  const { first, second } = YEAR_LAST.exec(datePart(text))?.groups ?? {};
  if (Number(first) > 12) return 'day_first';
  return Number(second) > 12 ? 'month_first' : undefined;
}

/** Year, month and day. Null if they could be read in two orders. */
function numbersOf(date: string, order: DateOrder): (string | number | undefined)[] | null {
  const named = (DAY_THEN_NAME.exec(date) ?? NAME_THEN_DAY.exec(date))?.groups;
  if (named)
    return [named['year'], MONTHS.findIndex((month) => month.test(named['name'] ?? '')) + 1, named['day']];
  const { first, mark, second, year } = YEAR_LAST.exec(date)?.groups ?? {};
  if (year) {
    // Nobody who writes dots puts the month first.
    if (mark === '.' || order === 'day_first' || Number(first) === Number(second))
      return [year, second, first];
    return order ? [year, first, second] : null;
  }
  const iso = YEAR_FIRST.exec(date)?.groups ?? {};
  return [iso['year'], iso['month'], iso['day']];
}

/** Undefined for midnight too, which is how programs write a day without a time. */
function timeIn(text: string): string | undefined {
  const { hour, minute, second = '00', half, zone = '' } = TIME.exec(text)?.groups ?? {};
  if (hour === undefined) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const time = `${String(hours).padStart(2, '0')}:${minute}:${second}`;
  const offset = /\d/.test(zone) ? `${zone.slice(0, 3)}:${zone.slice(-2)}` : zone && 'Z';
  return time === '00:00:00' ? undefined : time + offset;
}

/** A date as banks and spreadsheets spell it, with or without a time. */
export function readBooked(text: string, place: Localized, order?: DateOrder): Booked {
  const numbers = numbersOf(datePart(text), order);
  if (!numbers) throw badValue(place, text, EITHER_ORDER);
  const [year, month, date] = numbers.map((number) => String(number).padStart(2, '0'));
  const day = `${year?.padStart(4, '20')}-${month}-${date}`;
  const time = timeIn(text);
  const exists =
    new Date(day).toJSON()?.startsWith(day) && !Number.isNaN(Date.parse(`${day}T${time ?? '00:00'}`));
  if (!exists || day < '1990') throw badValue(place, text, NOT_A_DATE);
  return time ? { day, time } : { day };
}
