import type { Progress } from '../tasks/progress';
import { MAX_LINES, unreadable, type Cell, type Grid, type Row } from './grid';
import { readCsv } from './read-csv';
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

export interface WantedTable {
  isHeader: (row: Cell[]) => boolean;
  maxRows: number;
  progress: Progress;
}

function gridsIn(
  file: Uint8Array,
  { isHeader, progress }: WantedTable,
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
  return readCsv(file, isHeader, progress);
}

/** Keeps only what is filled in, and stops reading at the first row past a limit. */
async function tableIn(grid: Grid, { isHeader, maxRows }: WantedTable): Promise<Table | undefined> {
  let header: Row | undefined;
  const rows: Row[] = [];
  let filledCells = 0;
  for await (const row of grid.rows) {
    if (header && row.number > MAX_LINES) {
      throw unreadable({
        ru: `В файле больше ${MAX_LINES} строк, считая пустые`,
        en: `The file has more than ${MAX_LINES} rows, counting empty ones`,
      });
    }
    const cells = row.cells.slice(0, row.cells.findLastIndex(({ text }) => text) + 1);
    if (cells.length === 0) continue;
    // A long table printed or pasted together repeats its header.
    if (isHeader(cells)) header ??= row;
    else if (header) {
      rows.push({ number: row.number, cells });
      filledCells += cells.filter(({ text }) => text).length;
    }
    if (rows.length > maxRows) {
      throw unreadable({
        ru: `В таблице слишком много строк: можно не больше ${maxRows}`,
        en: `The sheet has too many rows; the limit is ${maxRows}`,
      });
    }
    if (filledCells > MAX_FILLED_CELLS) {
      throw unreadable({
        ru: `В таблице больше ${MAX_FILLED_CELLS} заполненных ячеек. Удалите лишние столбцы.`,
        en: `The sheet has more than ${MAX_FILLED_CELLS} filled cells. Delete the columns that you do not need.`,
      });
    }
  }
  return header && { header, rows, delimiter: grid.delimiter };
}

/** The table under the first row that `isHeader` knows, in a CSV or XLSX file. Undefined if there is no such row. */
export async function readTable(file: Uint8Array, wanted: WantedTable): Promise<Table | undefined> {
  for await (const grid of gridsIn(file, wanted)) {
    const table = await tableIn(grid, wanted);
    if (table) return table;
  }
  return undefined;
}
