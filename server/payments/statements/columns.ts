import type { ColumnChoice, StatementColumns } from '#shared/payments/statement-calls';
import { columnRoles, hasDateAndSum, type ColumnRole } from '#shared/payments/statement-columns';
import { MAX_STATEMENT_LINES } from '#shared/payments/statement-limits';
import { unreadable, type Cell } from '../../sheets/grid';
import { openTable, type OpenTable } from '../../sheets/read';
import type { Progress } from '../../tasks/progress';
import { orderShownBy } from './dates';

const ROWS_SHOWN = 5;
const ROWS_JUDGED = 500;
const MAX_COLUMNS = 100;
/** Room for totals and signatures under the last line. */
const MAX_ROWS = MAX_STATEMENT_LINES + 100;

/** What banks call each column, the likeliest first. */
const USUAL_TITLES: Record<ColumnRole, RegExp[]> = {
  date: [/^дата (и время )?(операции|транзакции)|^(transaction|operation|booking) date/, /^дата|date/],
  time: [/^(время( операции)?|time)$/],
  amount: [/^сумма (платежа|в валюте (счета|карты))/, /^(сумма|amount|sum)( операции| [a-z]{3}| руб)?$/],
  in: [/^(сумма )?(приход|поступлени|зачислени|(по )?кредит)|^(credit|money in|paid in|deposit)/],
  out: [/^(сумма )?(расход|списани|(по )?дебет)|^(debit|money out|paid out|withdrawal)/],
  direction: [/^(направление|дебет кредит|приход расход|direction|debit credit|dr cr)$/],
  party: [/^(наименование )?(контрагент|плательщик|отправител)а?ь?$|^(counterparty|payer|sender)( name)?$/],
  partyAccount: [/^(счет|карта) (контрагента|плательщика|отправителя)|^(counterparty|payer) (account|iban)/],
  purpose: [/^назначение|^purpose/, /^(описание|комментарий|сообщение)|^(description|details|memo)/],
  reference: [/^(номер (документа|операции)|референс)|^(reference|transaction id)/],
  status: [/^(статус|состояние|status|state)/],
  currency: [/^валюта (платежа|счета|карты)/, /^(валюта|currency)$/],
  account: [/^номер (карты|счета)$|^(карта|card|card number|account|account number)$/],
};

function keyOf(title: string): string {
  return (
    title
      .toLowerCase()
      .replaceAll('ё', 'е')
      .match(/[\p{L}\d]+/gu) ?? []
  ).join(' ');
}

function guessTitles(header: Cell[]): StatementColumns['titles'] {
  const free = new Map(header.map(({ text }) => [keyOf(text), text]));
  const titles: StatementColumns['titles'] = {};
  // A column that says the direction has a title that begins like a sum's.
  for (const role of ['direction', ...columnRoles] as const) {
    const [key] = USUAL_TITLES[role].flatMap((usual) => [...free.keys()].filter((each) => usual.test(each)));
    if (key === undefined || titles[role]) continue;
    titles[role] = free.get(key);
    free.delete(key);
  }
  if (titles.in && titles.out) delete titles.amount;
  return titles;
}

/** Where each chosen column stands, or -1. */
export function positionsIn(header: Cell[], { titles }: StatementColumns): Map<ColumnRole, number> {
  const keys = header.map(({ text }) => keyOf(text));
  return new Map(
    columnRoles.flatMap((role) => (titles[role] ? [[role, keys.indexOf(keyOf(titles[role]))]] : [])),
  );
}

/** A row of data has a date or a sum, and so a cell without letters. */
function isAllLabels(cells: Cell[]): boolean {
  return cells.length <= MAX_COLUMNS && cells.every(({ text }) => !text || /\p{L}/u.test(text));
}

function open(
  file: Uint8Array,
  progress: Progress,
  fits: (cells: Cell[]) => boolean,
): Promise<OpenTable | undefined> {
  return openTable(file, {
    isHeader: (cells) => isAllLabels(cells) && fits(cells),
    maxRows: MAX_ROWS,
    progress,
  });
}

/** The table that has all the chosen columns, if the file has one. */
export function tableWith(
  file: Uint8Array,
  columns: StatementColumns,
  progress: Progress,
): Promise<OpenTable | undefined> {
  return open(file, progress, (cells) => ![...positionsIn(cells, columns).values()].includes(-1));
}

/** The table of a bank that is new to the account. */
export async function anyTable(file: Uint8Array, progress: Progress): Promise<OpenTable> {
  const table =
    (await open(file, progress, (cells) => hasDateAndSum(guessTitles(cells)))) ??
    (await open(file, progress, (cells) => cells.filter(({ text }) => text).length >= 3));
  if (table) return table;
  throw unreadable({
    ru: 'Это не выписка. Нужен файл 1С, CAMT.053 или таблица CSV либо XLSX с заголовками столбцов.',
    en: 'This is not a statement. Use a 1C or CAMT.053 file, or a CSV or XLSX table with titles over its columns.',
  });
}

function guessColumns(header: Cell[], rows: Cell[][]): StatementColumns {
  const guess: StatementColumns = { titles: guessTitles(header), unsigned: 'in' };
  const positions = positionsIn(header, guess);
  const column = (role: ColumnRole): string[] =>
    rows.map((cells) => cells[positions.get(role) ?? -1]?.text ?? '');
  const signs = new Set(column('amount').map((sum) => sum[0]));
  return {
    ...guess,
    unsigned: signs.has('+') && !signs.has('-') ? 'out' : 'in',
    dateOrder: column('date').map(orderShownBy).find(Boolean),
  };
}

/** What a person needs to choose a table's columns. */
export async function columnChoiceOf(
  file: Uint8Array,
  remembered: StatementColumns | undefined,
  progress: Progress,
): Promise<ColumnChoice> {
  const known = remembered && (await tableWith(file, remembered, progress));
  const { header, rows } = known ?? (await anyTable(file, progress));
  const first: Cell[][] = [];
  for await (const { cells } of rows) if (first.push(cells) === ROWS_JUDGED) break;
  return {
    titles: header.cells.map(({ text }) => text),
    rows: first.slice(0, ROWS_SHOWN).map((cells) => header.cells.map((_, at) => cells[at]?.text ?? '')),
    columns: known ? remembered : guessColumns(header.cells, first),
  };
}
