import { MAX_LINES, unreadable, type Cell, type Grid } from './grid';

const ZIP = Buffer.from('PK\x03\x04', 'latin1');
/** Excel 97, and a workbook with a password. */
const COMPOUND_FILE = Buffer.from([0xd0, 0xcf, 0x11, 0xe0]);

export interface Row {
  /** As Excel numbers it. */
  number: number;
  cells: Cell[];
}

export interface Table {
  header: Row;
  /** Those below the header that have something in them. */
  rows: Row[];
  /** Null for a workbook. */
  delimiter: string | null;
}

function tidy(cell: Cell): Cell {
  return { ...cell, text: cell.text.replace(/\p{Cf}/gu, '').trim() };
}

async function gridIn(
  file: Buffer,
  isHeader: (row: Cell[]) => boolean,
): Promise<{ grid: Grid; delimiter: string | null } | undefined> {
  const start = file.subarray(0, 4);
  if (start.equals(COMPOUND_FILE)) {
    throw unreadable({
      ru: 'Это книга старого формата XLS или с паролем. Сохраните её как XLSX или CSV без пароля.',
      en: 'This is an old XLS workbook, or one with a password. Save it as XLSX or CSV without one.',
    });
  }
  if (start.equals(ZIP)) {
    const grid = (await (await import('./read-xlsx')).readXlsx(file)).find((sheet) => sheet.some(isHeader));
    return grid && { grid, delimiter: null };
  }
  if (file.includes(0)) {
    throw unreadable({
      ru: 'Это не XLSX и не CSV в кодировке UTF-8 или windows-1251. Сохраните файл в Excel как «CSV UTF-8».',
      en: 'This is neither XLSX nor CSV in UTF-8 or windows-1251. Save it from Excel as “CSV UTF-8”.',
    });
  }
  return (await import('./read-csv')).readCsv(file, isHeader);
}

/** The table under the first row that `isHeader` knows, in a CSV or XLSX file. Undefined if there is no such row. */
export async function readTable(
  file: Buffer,
  isHeader: (row: Cell[]) => boolean,
): Promise<Table | undefined> {
  const found = await gridIn(file, isHeader);
  if (!found) return undefined;
  const { grid, delimiter } = found;
  if (grid.length > MAX_LINES) {
    throw unreadable({
      ru: `В файле больше ${MAX_LINES} строк, считая пустые`,
      en: `The file has more than ${MAX_LINES} rows, counting empty ones`,
    });
  }
  const [header, ...rows] = grid
    .map((cells, index) => ({ number: index + 1, cells: cells.map(tidy) }))
    .slice(grid.findIndex(isHeader))
    .filter(({ cells }) => cells.some(({ text }) => text));
  return header && { header, rows, delimiter };
}
