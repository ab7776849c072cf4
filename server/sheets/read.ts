import type { Progress } from '../tasks/progress';
import { MAX_LINES, MAX_LINES_ABOVE_HEADER, unreadable, type Cell, type Grid, type Row } from './grid';
import { readCsv } from './read-csv';
import { linesOf, textOf } from './text';
import { readXlsx } from './xlsx/read';

const ZIP = Buffer.from('PK\x03\x04', 'latin1');
/** Excel 97, and a workbook with a password. */
const COMPOUND_FILE = Buffer.from([0xd0, 0xcf, 0x11, 0xe0]);
const MAX_FILLED_CELLS = 1_000_000;

export interface Table {
  header: Row;
  /** Those below the header that have something in them. */
  rows: Row[];
  /** Null for a workbook. */
  delimiter: string | null;
}

/** A table whose rows are read as they are asked for. */
export interface OpenTable extends Omit<Table, 'rows'> {
  /** A title, or a summary. */
  above: Row[];
  rows: AsyncIterable<Row>;
}

export interface WantedTable {
  isHeader: (row: Cell[]) => boolean;
  /** A row to pass over further down; unless given, the header again. */
  isRepeat?: (row: Cell[]) => boolean;
  maxRows: number;
  /** Of a CSV file, where the usual limit is too low. */
  maxLineLength?: number;
  progress: Progress;
}

function gridsIn(
  file: Uint8Array,
  { isHeader, progress, maxLineLength }: WantedTable,
): Iterable<Grid> | AsyncIterable<Grid> {
  const start = file.subarray(0, 4);
  if (COMPOUND_FILE.equals(start)) {
    throw unreadable({
      ru: 'Это книга старого формата XLS или с паролем. Сохраните её как XLSX или CSV без пароля.',
      en: 'This is an old XLS workbook, or one with a password. Save it as XLSX or CSV without one.',
    });
  }
  if (ZIP.equals(start)) return readXlsx(file, progress);
  if (file.includes(0)) {
    throw unreadable({
      ru: 'Это не XLSX и не CSV в кодировке UTF-8 или windows-1251. Сохраните файл в Excel как «CSV UTF-8».',
      en: 'This is neither XLSX nor CSV in UTF-8 or windows-1251. Save it from Excel as “CSV UTF-8”.',
    });
  }
  return readCsv(() => linesOf(textOf(file, progress), maxLineLength), isHeader);
}

/** The rows that have something in them, each up to its last filled cell. */
async function* filledRows(grid: Grid): AsyncGenerator<Row, void> {
  for await (const { number, cells } of grid.rows) {
    if (number > MAX_LINES) {
      throw unreadable({
        ru: `В файле больше ${MAX_LINES} строк, считая пустые`,
        en: `The file has more than ${MAX_LINES} rows, counting empty ones`,
      });
    }
    const end = cells.findLastIndex(({ text }) => text) + 1;
    if (end > 0) yield { number, cells: cells.slice(0, end) };
  }
}

async function* bodyOf(
  rows: AsyncIterable<Row>,
  { isHeader, isRepeat = isHeader, maxRows }: WantedTable,
): AsyncGenerator<Row> {
  let count = 0;
  for await (const row of rows) {
    // A long table printed or pasted together repeats its header.
    if (isRepeat(row.cells)) continue;
    if (++count > maxRows) {
      throw unreadable({
        ru: `В таблице слишком много строк: можно не больше ${maxRows}`,
        en: `The sheet has too many rows; the limit is ${maxRows}`,
      });
    }
    yield row;
  }
}

/** The table under the first row that `isHeader` knows, in a CSV or XLSX file. Undefined if there is no such row. */
export async function openTable(file: Uint8Array, wanted: WantedTable): Promise<OpenTable | undefined> {
  for await (const grid of gridsIn(file, wanted)) {
    const rows = filledRows(grid);
    const above: Row[] = [];
    // Not `for await`, which would close the rows on leaving.
    for (let row = (await rows.next()).value; row; row = (await rows.next()).value) {
      if (wanted.isHeader(row.cells))
        return { above, header: row, rows: bodyOf(rows, wanted), delimiter: grid.delimiter };
      if (above.length < MAX_LINES_ABOVE_HEADER) above.push(row);
    }
  }
  return undefined;
}

/** The same table, read whole. */
export async function readTable(file: Uint8Array, wanted: WantedTable): Promise<Table | undefined> {
  const table = await openTable(file, wanted);
  if (!table) return undefined;
  const rows: Row[] = [];
  let filledCells = 0;
  for await (const row of table.rows) {
    rows.push(row);
    filledCells += row.cells.filter(({ text }) => text).length;
    if (filledCells > MAX_FILLED_CELLS) {
      throw unreadable({
        ru: `В таблице больше ${MAX_FILLED_CELLS} заполненных ячеек. Удалите лишние столбцы.`,
        en: `The sheet has more than ${MAX_FILLED_CELLS} filled cells. Delete the columns that you do not need.`,
      });
    }
  }
  return { header: table.header, rows, delimiter: table.delimiter };
}
