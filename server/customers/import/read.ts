import { serialize } from 'node:v8';
import type { Language, Localized } from '#shared/i18n/language';
import { BASE_SCALE, sum, toDecimal } from '#shared/money/amount';
import type { ImportColumn, ImportPreview } from '#shared/privacy/calls';
import { MAX_IMPORT_ROWS } from '#shared/privacy/limits';
import { maskAccount } from '#shared/requisites/mask';
import { unreadable, type Cell, type Row } from '../../sheets/grid';
import { decimalMarkOf, type Mark } from '../../sheets/numbers';
import { openTable, type OpenTable } from '../../sheets/read';
import type { TaskView } from '../../tasks/task';
import { isHeader, meaningOf } from './columns';
import { isSamePerson, knownRecords, markOf } from './match';
import { BadRow, otherUnits, readRow, type Cells, type Newcomer } from './rows';

/** A document has some twenty search terms, so this many hold up a desk for a few hundredths of a second. */
const ROWS_PER_WRITE = 50;
const MAX_NAMED_PROBLEMS = 1000;
const SAMPLE_SIZE = 5;
/** More than a family, so a stand-in such as the office's own phone. */
const MAX_SHARERS = 20;
const BLANK = /^(\p{Pd}+|нет|n\/a|none|null)$/iu;
const TOTALS = /^(итого|всего|total)(?!\p{L})/iu;

type Columns = ImportPreview['columns'];

interface Upload {
  file: Uint8Array;
  language: Language;
}

function checkHeader(columns: Columns, base: string): void {
  const titlesOf = (wanted: ImportColumn): string[] =>
    columns.flatMap(({ title, meaning }) => (meaning === wanted ? title : []));
  for (const [first, second] of [titlesOf('turnover'), titlesOf('document')]) {
    if (!second) continue;
    throw unreadable({
      ru: `Столбцы «${first}» и «${second}» означают одно и то же. Оставьте один из них.`,
      en: `The columns “${first}” and “${second}” mean the same. Keep one of them.`,
    });
  }
  const [title = ''] = titlesOf('turnover');
  const units = otherUnits(title, base);
  if (units)
    throw unreadable({ ru: `Столбец «${title}»: ${units.ru}`, en: `Column “${title}”: ${units.en}` });
}

function cellsOf({ cells }: Row, columns: Columns): Cells {
  const filled: Cells = {};
  for (const [index, cell] of cells.entries()) {
    const meaning = columns[index]?.meaning;
    if (meaning && cell.text && !BLANK.test(cell.text)) (filled[meaning] ??= []).push(cell);
  }
  return filled;
}

/** A customer's name or note may begin with such a word too, but their row has a way to know them. */
function isTotals({ cells }: Row, { document = [], email = [], phone = [], account = [] }: Cells): boolean {
  const first = cells.find(({ text }) => text);
  return (
    TOTALS.test(first?.text ?? '') && [document, email, phone, account].flat().every((cell) => cell === first)
  );
}

/** Throws a `BadRow` for a person whom an earlier row has named. Adding the two up would be a guess. */
function repeatGuard(view: TaskView): (newcomer: Newcomer) => void {
  const names = new Map<number, string>();
  // Nearly every mark is in one row, and a list for each would not fit a worker's memory.
  const rowsByMark = new Map<string, number | number[]>();
  const rowsWith = (mark: string): number[] => [rowsByMark.get(mark) ?? []].flat();
  return ({ row, name, details }) => {
    const marks = details.map((detail) => {
      const mark = markOf(view, detail);
      const rows = rowsWith(mark);
      const earlier = rows.find(
        (other) => rows.length >= MAX_SHARERS || isSamePerson(detail, name, names.get(other) ?? null),
      );
      if (!earlier) return mark;
      throw new BadRow({
        ru: `«${detail.value}» уже есть в строке ${earlier}`,
        en: `“${detail.value}” is in row ${earlier} already`,
      });
    });
    names.set(row, name);
    for (const mark of marks) rowsByMark.set(mark, rowsByMark.has(mark) ? [...rowsWith(mark), row] : row);
  };
}

async function openCustomers({ progress }: TaskView, file: Uint8Array): Promise<OpenTable> {
  const table = await openTable(file, { isHeader, maxRows: MAX_IMPORT_ROWS, progress });
  if (table) return table;
  throw unreadable({
    ru: 'Не найдена строка заголовков. Нужны хотя бы два из них: ФИО, Документ, Почта, Телефон, Карта, Оборот.',
    en: 'No row of titles was found. At least two of these are needed: Name, Document, E-mail, Phone, Card, Turnover.',
  });
}

/** A first reading: any sum in the file may be the one that shows its decimal mark. */
async function markIn({ rows, delimiter }: OpenTable, columns: Columns): Promise<Mark | undefined> {
  const sums: Cell[] = [];
  for await (const row of rows) sums.push(...(cellsOf(row, columns).turnover ?? []));
  return decimalMarkOf(sums, delimiter);
}

/** Hands over the good rows a batch at a time, since all of them would not fit a worker's memory. */
async function readRows(
  view: TaskView,
  { file, language }: Upload,
  take: (batch: Newcomer[], known: number) => unknown,
): Promise<Pick<ImportPreview, 'columns' | 'skipped' | 'problems'>> {
  const { baseCurrency } = view.office.settings;
  const table = await openCustomers(view, file);
  const columns = table.header.cells.map((cell) => ({ title: cell.text, meaning: meaningOf(cell) }));
  checkHeader(columns, baseCurrency);
  const mark = await markIn(table, columns);

  const refuseRepeat = repeatGuard(view);
  const batch: Newcomer[] = [];
  const problems: ImportPreview['problems'] = [];
  let skipped = 0;
  const skip = (row: number, why: Localized): void => {
    if (++skipped <= MAX_NAMED_PROBLEMS) problems.push({ row, text: why[language] });
  };
  const handOver = async (): Promise<void> => {
    const found = await knownRecords(view, batch);
    const good = batch.splice(0).filter(({ row }, index) => {
      const doubt = found[index]?.doubt;
      if (doubt) skip(row, doubt);
      return !doubt;
    });
    if (good.length > 0) take(good, found.filter(({ id, doubt }) => id && !doubt).length);
  };
  for await (const row of (await openCustomers(view, file)).rows) {
    const cells = cellsOf(row, columns);
    if (isTotals(row, cells)) continue;
    try {
      // A comma in a sum or a name has moved the cells after it.
      if (row.cells.length > columns.length && table.delimiter === ',')
        throw new BadRow({
          ru: 'Ячеек больше, чем заголовков',
          en: 'It has more cells than there are titles',
        });
      const newcomer = readRow(row.number, cells, mark, baseCurrency);
      refuseRepeat(newcomer);
      batch.push(newcomer);
    } catch (thrown) {
      if (!(thrown instanceof BadRow)) throw thrown;
      skip(row.number, thrown.why);
    }
    if (batch.length === ROWS_PER_WRITE) await handOver();
  }
  await handOver();
  problems.sort((a, b) => a.row - b.row);
  return { columns: columns.filter(({ title }) => title), skipped, problems };
}

export async function previewCustomers(view: TaskView, upload: Upload): Promise<ImportPreview> {
  let [count, known, total] = [0, 0, 0n];
  let sample: Newcomer[] | undefined;
  const read = await readRows(view, upload, (batch, knownInBatch) => {
    sample ??= batch.slice(0, SAMPLE_SIZE);
    count += batch.length;
    total += sum(batch.map(({ turnover }) => turnover ?? 0n));
    known += knownInBatch;
  });
  return {
    ...read,
    added: count - known,
    known,
    turnover: toDecimal(total, BASE_SCALE),
    sample: (sample ?? []).map(({ row, name, details, turnover }) => ({
      row,
      name,
      details: details.map(({ kind, value }) => (kind === 'account' ? maskAccount(value) : value)),
      turnover: turnover === null ? null : toDecimal(turnover, BASE_SCALE),
    })),
  };
}

/** Each batch is serialized, so that the serving thread unpacks only what it is about to write. */
export async function readCustomers(
  view: TaskView,
  upload: Upload,
): Promise<{ batches: Uint8Array[]; skipped: number }> {
  const batches: Uint8Array[] = [];
  const { skipped } = await readRows(view, upload, (batch) => batches.push(serialize(batch)));
  return { batches, skipped };
}
