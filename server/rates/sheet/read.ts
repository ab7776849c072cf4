import type { Localized } from '#shared/i18n/language';
import type { Decimal } from '#shared/money/amount';
import { MAX_DIRECTIONS } from '#shared/rates/direction-calls';
import { pairKey, type Pair } from '#shared/rates/schemas';
import type { CurrencyRow, Office } from '../../office/office';
import { REQUIRED } from '../../refusal';
import { unreadable, type Cell, type Row } from '../../sheets/grid';
import { decimalMarkOf, readNumber, type Mark } from '../../sheets/numbers';
import { readTable } from '../../sheets/read';
import type { Progress } from '../../tasks/progress';
import { bare, fieldOf, isHeader, titles, type Field } from './columns';
import { clipped, Problems } from './problems';

const RATE_DECIMALS = 18;
const NUMBERS = ['in', 'out', 'margin', 'fee', 'min', 'max'] as const;
const YES = ['да', 'истина', 'вкл', 'д', 'yes', 'true', 'on', 'y', '1'];
const NO = ['нет', 'ложь', 'выкл', 'н', 'no', 'false', 'off', 'n', '0'];

/** What a row says. An empty cell says nothing. */
export interface SheetLine extends Pair, Partial<Record<(typeof NUMBERS)[number], Decimal>> {
  row: number;
  enabled?: boolean;
}

export interface RateSheet {
  lines: SheetLine[];
  /** The columns that the file has, each under the title that it has there. */
  columns: Map<Field, { index: number; title: string }>;
  ignoredColumns: string[];
}

function columnsOf(header: Row, problems: Problems): RateSheet['columns'] {
  const columns: RateSheet['columns'] = new Map();
  for (const [index, cell] of header.cells.entries()) {
    const field = fieldOf(cell);
    if (!field) continue;
    const title = clipped(cell.text);
    const reason = { ru: 'Такой столбец уже есть', en: 'This column is already there' };
    if (columns.has(field)) problems.add({ row: header.number, column: title, reason });
    columns.set(field, { index, title });
  }
  return columns;
}

class LineReader {
  constructor(
    private readonly office: Office,
    private readonly columns: RateSheet['columns'],
    private readonly mark: Mark | undefined,
    private readonly problems: Problems,
  ) {}

  read(row: Row): SheetLine | undefined {
    const [from, to] = [this.currency(row, 'from'), this.currency(row, 'to')];
    if (!from || !to) return undefined;
    return {
      row: row.number,
      from: from.code,
      to: to.code,
      in: this.number(row, 'in', RATE_DECIMALS),
      out: this.number(row, 'out', RATE_DECIMALS),
      margin: this.number(row, 'margin', RATE_DECIMALS),
      fee: this.number(row, 'fee', to.scale),
      min: this.number(row, 'min', from.scale),
      max: this.number(row, 'max', from.scale),
      enabled: this.flag(row, 'enabled'),
    };
  }

  private cell({ cells }: Row, field: Field): Cell | undefined {
    const cell = cells[this.columns.get(field)?.index ?? -1];
    return cell?.text ? cell : undefined;
  }

  private fault(row: Row, field: Field, { ru, en }: Localized): undefined {
    const text = clipped(this.cell(row, field)?.text ?? '');
    const reason = text
      ? { ru: `${ru} (в ячейке «${text}»)`, en: `${en} (the cell has “${text}”)` }
      : { ru, en };
    this.problems.add({ row: row.number, column: this.columns.get(field)?.title ?? null, reason });
  }

  private currency(row: Row, field: Field): CurrencyRow | undefined {
    const cell = this.cell(row, field);
    if (!cell) return this.fault(row, field, REQUIRED);
    return (
      this.office.currencies.get(bare(cell.text).toUpperCase()) ??
      this.fault(row, field, { ru: 'Валюты с таким кодом нет', en: 'No currency has this code' })
    );
  }

  private number(row: Row, field: Field, scale: number): Decimal | undefined {
    const cell = this.cell(row, field);
    if (!cell) return undefined;
    const text = field === 'margin' ? cell.text.replace(/%$/, '') : cell.text;
    const reading = readNumber({ ...cell, text }, scale, this.mark);
    return reading.ok ? reading.amount : this.fault(row, field, reading.message);
  }

  private flag(row: Row, field: Field): boolean | undefined {
    const word = this.cell(row, field)?.text.toLowerCase();
    if (word === undefined) return undefined;
    if (YES.includes(word) || NO.includes(word)) return YES.includes(word);
    return this.fault(row, field, { ru: 'Напишите «да» или «нет»', en: 'Write “yes” or “no”' });
  }
}

/** Reads a file into lines, or refuses it with the row and column of each fault. */
export async function readRateSheet(
  office: Office,
  file: Uint8Array,
  progress: Progress,
): Promise<RateSheet> {
  const table = await readTable(file, { isHeader, maxRows: MAX_DIRECTIONS, progress });
  if (!table) {
    throw unreadable({
      ru: `В файле нет строки заголовков со столбцами «${titles.from.ru}» и «${titles.to.ru}». Возьмите за образец выгруженную таблицу.`,
      en: `The file has no header row with the columns “${titles.from.en}” and “${titles.to.en}”. Use an exported sheet as a model.`,
    });
  }
  const { header, rows, delimiter } = table;
  if (rows.length === 0)
    throw unreadable({ ru: 'Под заголовками нет строк', en: 'There are no rows under the header' });

  const problems = new Problems();
  const columns = columnsOf(header, problems);
  const numbers = rows.flatMap(({ cells }) =>
    NUMBERS.flatMap((field) => cells[columns.get(field)?.index ?? -1] ?? []),
  );
  const reader = new LineReader(office, columns, decimalMarkOf(numbers, delimiter), problems);
  const lines = new Map<string, SheetLine>();
  for (const row of rows) {
    const fault = (ru: string, en: string): void =>
      problems.add({ row: row.number, column: null, reason: { ru, en } });
    if (delimiter && row.cells.length > header.cells.length) {
      fault(
        'Ячеек больше, чем заголовков. Число с запятой нужно взять в кавычки.',
        'There are more cells than titles. A number with a comma needs quotation marks.',
      );
      continue;
    }
    const line = reader.read(row);
    const twin = line && lines.get(pairKey(line));
    if (twin)
      fault(`Это направление уже есть в строке ${twin.row}`, `This direction is already in row ${twin.row}`);
    else if (line) lines.set(pairKey(line), line);
  }
  problems.refuseIfAny();

  const ignored = header.cells.filter((cell) => cell.text && !fieldOf(cell));
  return { lines: [...lines.values()], columns, ignoredColumns: ignored.map(({ text }) => clipped(text)) };
}
