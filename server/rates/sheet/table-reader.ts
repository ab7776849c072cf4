import type { Localized } from '#shared/i18n/language';
import type { Decimal } from '#shared/money/amount';
import type { Cell, Row } from '../../sheets/grid';
import { decimalMarkOf, readNumber, type Mark } from '../../sheets/numbers';
import type { Table } from '../../sheets/read';
import { clipped, Problems } from './problems';
import type { RateSheet } from './sheet';

/** People put a dash where they have nothing to say. */
const NOTHING = /^\p{Pd}?$/u;

/** Reads a table's cells by the fields of their columns, and gathers what is wrong with them. */
export class TableReader<Field extends string> {
  private readonly columns = new Map<Field, { index: number; title: string }>();
  private readonly problems = new Problems();
  private readonly mark: Mark | undefined;

  constructor(
    private readonly table: Table,
    private readonly fieldOf: (title: Cell) => Field | undefined,
    numbers: readonly Field[],
  ) {
    const { header, rows, delimiter } = table;
    for (const [index, cell] of header.cells.entries()) {
      const field = fieldOf(cell);
      if (!field) continue;
      const title = clipped(cell.text);
      const reason = { ru: 'Такой столбец уже есть', en: 'This column is already there' };
      if (this.columns.has(field)) this.problems.add({ row: header.number, column: title, reason });
      this.columns.set(field, { index, title });
    }
    this.mark = decimalMarkOf(
      rows.flatMap((row) => numbers.flatMap((field) => this.cell(row, field) ?? [])),
      delimiter,
    );
  }

  get heading(): Pick<RateSheet, 'titles' | 'ignoredColumns'> {
    const ignored = this.table.header.cells.filter((cell) => cell.text && !this.fieldOf(cell));
    return {
      titles: new Map(Array.from(this.columns, ([field, { title }]) => [field, title])),
      ignoredColumns: ignored.map(({ text }) => clipped(text)),
    };
  }

  /** A line for each row, or a refusal with the row and column of each fault. No two lines may have one key. */
  lines<Line extends { row: number }>(
    lineOf: (row: Row) => Line | undefined,
    keyOf: (line: Line) => string,
    repeated: (row: number) => Localized,
  ): Line[] {
    const { header, rows, delimiter } = this.table;
    const lines = new Map<string, Line>();
    for (const row of rows) {
      const fault = (reason: Localized): void => this.problems.add({ row: row.number, column: null, reason });
      if (delimiter && row.cells.length > header.cells.length) {
        fault({
          ru: 'Ячеек больше, чем заголовков. Число с запятой нужно взять в кавычки.',
          en: 'There are more cells than titles. A number with a comma needs quotation marks.',
        });
        continue;
      }
      const line = lineOf(row);
      const twin = line && lines.get(keyOf(line));
      if (twin) fault(repeated(twin.row));
      else if (line) lines.set(keyOf(line), line);
    }
    this.problems.refuseIfAny();
    return [...lines.values()];
  }

  has(field: Field): boolean {
    return this.columns.has(field);
  }

  cell({ cells }: Row, field: Field): Cell | undefined {
    const cell = cells[this.columns.get(field)?.index ?? -1];
    return cell && !NOTHING.test(cell.text) ? cell : undefined;
  }

  fault(row: Row, field: Field, { ru, en }: Localized): undefined {
    const text = clipped(this.cell(row, field)?.text ?? '');
    const reason = text
      ? { ru: `${ru} (в ячейке «${text}»)`, en: `${en} (the cell has “${text}”)` }
      : { ru, en };
    this.problems.add({ row: row.number, column: this.columns.get(field)?.title ?? null, reason });
  }

  /** `unit` is a sign that may follow the number. */
  number(row: Row, field: Field, scale: number, unit?: RegExp): Decimal | undefined {
    const cell = this.cell(row, field);
    if (!cell) return undefined;
    const text = unit ? cell.text.replace(unit, '') : cell.text;
    const reading = readNumber({ ...cell, text }, scale, this.mark);
    return reading.ok ? reading.amount : this.fault(row, field, reading.message);
  }
}
