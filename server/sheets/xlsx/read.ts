import Big from 'big.js';
import { Refusal } from '../../refusal';
import type { Progress } from '../../tasks/progress';
import { EMPTY, textCell, unreadable, type Cell, type Grid, type Row } from '../grid';
import type { Listener } from '../xml';
import { Archive } from './archive';
import { dateOf, EXCEL_DIGITS } from './numbers';
import { readWorkbook, Runs, type Workbook } from './workbook';

/** Rows times columns, up to the last cell with something in it. */
const MAX_CELLS = 5_000_000;

function refuseDamaged(error: unknown): never {
  if (error instanceof Refusal) throw error;
  throw unreadable({
    ru: 'Файл повреждён или это не книга XLSX. Сохраните его в Excel как XLSX или CSV.',
    en: 'The file is damaged or is not an XLSX workbook. Save it from Excel as XLSX or CSV.',
  });
}

/** `AB12` is in column 27, counting from 0. */
function columnOf(reference: string): number {
  const letters = Array.from(reference.replace(/\d+$/, ''));
  return letters.reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1;
}

/** `2026-05-01`, with ` 18:05:00` unless it is midnight. */
function dateCell(iso: string): Cell {
  return { text: iso.slice(0, 19).replace('T00:00:00', '').replace('T', ' ') };
}

/** What Excel shows in a cell. An error such as `#DIV/0!` is its text. */
function cellOf(book: Workbook, stored: string, type: string, style: number): Cell {
  if (stored === '') return EMPTY;
  if (type === 's') return textCell(book.strings[Number(stored)] ?? refuseDamaged(undefined));
  if (type === 'b') return { text: String(stored === '1') };
  if (type === 'd') return dateCell(stored);
  if (type !== 'n') return textCell(stored);
  const look = book.looks[style];
  if (look === 'date') return dateCell(dateOf(Number(stored), book.from1904).toISOString());
  // A typed `1.5%` is stored as 0.015, and any number with binary noise past the digits that are shown.
  const number = new Big(Number(stored)).times(look === 'percent' ? 100 : 1).prec(EXCEL_DIGITS);
  return { text: number.toFixed() + (look === 'percent' ? '%' : ''), exact: true };
}

/** Gathers the rows of a sheet that have something in them. */
class SheetListener implements Listener {
  readonly rows: Row[] = [];
  private readonly runs = new Runs();
  private row: Row = { number: 0, cells: [] };
  private cell = { column: -1, type: 'n', style: 0 };
  private width = 0;

  constructor(private readonly book: Workbook) {}

  open(name: string, attribute: (name: string) => string | undefined): void {
    // A row or a cell that does not say where it is follows the one before.
    if (name === 'row') {
      this.row = { number: Number(attribute('r') ?? this.row.number + 1), cells: [] };
      this.cell.column = -1;
    } else if (name === 'c') {
      const reference = attribute('r');
      const column = reference ? columnOf(reference) : this.cell.column + 1;
      this.cell = { column, type: attribute('t') ?? 'n', style: Number(attribute('s') ?? 0) };
    } else this.runs.open(name);
  }

  text(text: string): void {
    this.runs.text(text);
  }

  close(name: string): void {
    this.runs.close(name);
    if (name === 'c') this.place(cellOf(this.book, this.runs.take(), this.cell.type, this.cell.style));
    if (name === 'row' && this.row.cells.length > 0) this.rows.push(this.row);
  }

  private place(cell: Cell): void {
    if (cell === EMPTY) return;
    const { number, cells } = this.row;
    this.width = Math.max(this.width, this.cell.column + 1);
    if (!(number >= 1 && number * this.width <= MAX_CELLS)) {
      throw unreadable({
        ru: 'В книге есть ячейки далеко за пределами таблицы. Скопируйте таблицу в новую книгу.',
        en: 'The workbook has cells far outside the table. Copy the table into a new workbook.',
      });
    }
    while (cells.length < this.cell.column) cells.push(EMPTY);
    cells[this.cell.column] = cell;
  }
}

async function* rowsOf(archive: Archive, book: Workbook, path: string): AsyncGenerator<Row> {
  const listener = new SheetListener(book);
  try {
    for await (const _ of archive.pieces(path, listener)) yield* listener.rows.splice(0);
  } catch (error) {
    refuseDamaged(error);
  }
}

/**
 * Every visible sheet of a workbook. None is unpacked further than its rows are read.
 *
 * This folder is our own because no kept library streams XLSX on Node 20. SheetJS, read-excel-file and write-excel-file
 * hold a whole sheet in memory. ExcelJS, last released in 2023, garbles a Cyrillic letter that falls between two chunks
 * and unpacks sheets to disk without a limit; its successor excelts needs Node 22.
 */
export async function* readXlsx(bytes: Uint8Array, progress: Progress): AsyncGenerator<Grid> {
  const archive = await Archive.open(bytes, progress).catch(refuseDamaged);
  const book = await readWorkbook(archive).catch(refuseDamaged);
  for (const path of book.sheets) yield { delimiter: null, rows: rowsOf(archive, book, path) };
}
