import type { Localized } from '#shared/i18n/language';
import type { LineDirection } from '#shared/payments/lines';
import type { StatementColumns } from '#shared/payments/statement-calls';
import type { ColumnRole } from '#shared/payments/statement-columns';
import { EMPTY, type Cell, type Row } from '../../sheets/grid';
import { decimalMarkOf, type Mark } from '../../sheets/numbers';
import type { OpenTable } from '../../sheets/read';
import { positionsIn } from './columns';
import { orderShownBy, readBooked } from './dates';
import type { Holder } from './holder';
import { addLine, badValue, countPending, requireRoom, type Period, type Statement } from './statement';
import { readSum } from './sums';

const SUMS = ['amount', 'in', 'out'] as const;
const GONE_THROUGH =
  /^([oо][kк]$|исполнен|выполнен|провед[её]н|успешн|заверш[её]н|обработан|зачислен|списан|complete|booked|posted|success|settled|cleared|done|executed|paid)/i;
/** `31.05.17`, `14 июля` or `March 14, 2020`, but not a footer such as `Printed on 31.05.17` or `12 lines`. */
const STARTS_WITH_DATE = /^(\d+[-./]\d|\d{5}|\d\d?\W\p{L}+\W+\d\d|\p{L}+\.? \d\d?,? \d{4})/u;
const TOTALS = /^(итог|всего|оборот|(входящий |исходящий )?остаток|total|(opening |closing )?balance)/i;
const DIRECTIONS: [LineDirection, RegExp][] = [
  ['in', /^(\+$|c$|cr|к$|кт|кредит|приход|поступ|зачисл|пополн|вход|in|deposit)/i],
  ['out', /^(-$|d$|dr|db|debit|д$|дт|дебет|расход|спис|исход|out|withdraw)/i],
];
/** An account, an IBAN, or a card that is whole or masked. */
const NUMBER = /\b\d{20}\b|\b[A-Z]{2}\d\d[A-Z\d]{11,30}\b|\b\d{4}(?: ?\d{4}){3}\b|[*•][*• ]*\d{4}\b/g;
const NAMES_ACCOUNT = /сч[её]т|карт|account|card|iban/i;
const NAMES_CURRENCY = /^(?:валюта(?: сч[её]та| карты)?|(?:account )?currency)[:\s]+(.+)$/i;

const NO_DIRECTION: Localized = {
  ru: 'Неясно, приход это или расход',
  en: 'It is unclear whether this is money in or out',
};

/** The chosen cells of one row. */
type Entry = Partial<Record<ColumnRole, Cell>> & { row: number };

/** A summary above the table often names the account and its currency. */
function checkSummary(above: Row[], holder: Holder): void {
  for (const { cells } of above) {
    const text = cells.map((cell) => cell.text).join(' ');
    if (NAMES_ACCOUNT.test(text) && !/корр/i.test(text))
      for (const [number] of text.matchAll(NUMBER)) holder.owns(number);
    holder.requireCurrency(NAMES_CURRENCY.exec(text)?.[1]);
  }
}

function hasDigit(cell = EMPTY): boolean {
  return /\d/.test(cell.text);
}

/** The rows that have a date or a sum, less totals and other accounts' lines. */
async function entriesOf(table: OpenTable, columns: StatementColumns, holder: Holder): Promise<Entry[]> {
  const positions = [...positionsIn(table.header.cells, columns)];
  const entries: Entry[] = [];
  for await (const { number, cells } of table.rows) {
    const entry: Entry = { row: number };
    for (const [role, at] of positions) if (cells[at]?.text) entry[role] = cells[at];
    const dated = STARTS_WITH_DATE.test(entry.date?.text ?? '');
    if (!dated && cells.some(({ text }) => TOTALS.test(text))) continue;
    if (!dated && !SUMS.some((role) => hasDigit(entry[role]))) continue;
    if (hasDigit(entry.account) && !holder.owns(entry.account?.text ?? '')) continue;
    holder.requireCurrency(entry.currency?.text);
    requireRoom(entries.push(entry));
  }
  return entries;
}

/** The bank's word for a line that has not gone through, which may be none. Undefined for one that has. */
function pendingStatusOf(
  { date, status, reference }: Entry,
  { finalStatus }: StatementColumns,
): string | undefined {
  if (!hasDigit(date)) return date?.text ?? '';
  if (reference?.text.toUpperCase() === 'HOLD') return reference.text;
  const word = status?.text;
  return !word || GONE_THROUGH.test(word) || word.toLowerCase() === finalStatus?.toLowerCase()
    ? undefined
    : word;
}

interface Reading {
  scale: number;
  mark: Mark | undefined;
  unsigned: LineDirection;
  place: Localized;
}

function movementsOf(
  entry: Entry,
  { scale, mark, unsigned, place }: Reading,
): { direction: LineDirection; amount: bigint }[] {
  return SUMS.flatMap((role) => {
    const cell = entry[role];
    if (!cell || /^\p{Pd}$/u.test(cell.text)) return [];
    const { amount, sign } = readSum(cell, scale, place, mark);
    // Banks write money out with or without a minus, but a minus on money in takes it back.
    if (role !== 'amount') return { amount, direction: sign === '-' ? 'out' : role };
    if (sign) return { amount, direction: sign === '-' ? 'out' : 'in' };
    const word = entry.direction?.text;
    const direction = word ? DIRECTIONS.find(([, words]) => words.test(word))?.[0] : unsigned;
    if (!direction) throw badValue(place, word ?? '', NO_DIRECTION);
    return { amount, direction };
  });
}

/** Reads any bank's CSV or XLSX by the columns chosen for it. */
export async function readTable(
  table: OpenTable,
  columns: StatementColumns,
  holder: Holder,
): Promise<Statement> {
  checkSummary(table.above, holder);
  const entries = await entriesOf(table, columns, holder);
  const mark = decimalMarkOf(
    entries.flatMap((entry) => SUMS.flatMap((role) => entry[role] ?? [])),
    table.delimiter,
  );
  const order = columns.dateOrder ?? entries.map(({ date = EMPTY }) => orderShownBy(date.text)).find(Boolean);
  const period: Period = { lines: [] };
  const layout = JSON.stringify(Object.entries(columns.titles).toSorted(([a], [b]) => a.localeCompare(b)));
  const sumless: number[] = [];
  const statement: Statement = { layout, periods: [period], pending: new Map(), sumless };

  for (const entry of entries) {
    const pending = pendingStatusOf(entry, columns);
    if (pending !== undefined) {
      countPending(statement, pending);
      continue;
    }
    const place = { ru: `Строка ${entry.row}`, en: `Row ${entry.row}` };
    const time = /\d\d?:\d\d.*/.exec(entry.time?.text ?? '')?.[0];
    const date = entry.date?.text ?? '';
    const booked = readBooked(time && !date.includes(':') ? `${date} ${time}` : date, place, order);
    const movements = movementsOf(entry, { scale: holder.scale, mark, unsigned: columns.unsigned, place });
    if (movements.length === 0) sumless.push(entry.row);
    for (const movement of movements) {
      addLine(period, {
        ...booked,
        ...movement,
        party: entry.party?.text,
        partyAccount: entry.partyAccount?.text.replace(/^'/, ''),
        purpose: entry.purpose?.text,
        reference: entry.reference?.text.replace(/^'/, ''),
      });
    }
  }
  return statement;
}
