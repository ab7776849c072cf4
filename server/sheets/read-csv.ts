import { Readable } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { parse as parseWhole } from 'csv-parse/sync';
import { MAX_LINES_ABOVE_HEADER, textCell, unreadable, type Cell, type Grid, type Row } from './grid';

const DELIMITERS = [';', ',', '\t'];
const LINES_AT_ONCE = 100;
const AS_EXCEL_WRITES = { record_delimiter: '\n', relax_column_count: true, relax_quotes: true };

/** Whole lines, `count` at a time. */
function* blocksOf(lines: Iterable<string>, count: number): Generator<string, void> {
  const block: string[] = [];
  for (const line of lines) if (block.push(`${line}\n`) === count) yield block.splice(0).join('');
  yield block.join('');
}

async function* rowsOf(lines: Iterable<string>, delimiter: string): AsyncGenerator<Row> {
  const parser = parse({ ...AS_EXCEL_WRITES, delimiter });
  Readable.from(blocksOf(lines, LINES_AT_ONCE))
    .on('error', (error) => parser.destroy(error))
    .pipe(parser);
  let number = 0;
  try {
    for await (const record of parser as AsyncIterable<string[]>)
      yield { number: ++number, cells: record.map(textCell) };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error['records']) + 1;
    throw unreadable({
      ru: `Строка ${row}: кавычка открыта и не закрыта`,
      en: `Row ${row}: a quotation mark is opened and not closed`,
    });
  }
}

/** The separator is the one that makes a header appear. There is no grid if none does. */
export function readCsv(readLines: () => Iterable<string>, isHeader: (row: Cell[]) => boolean): Grid[] {
  const [top = ''] = blocksOf(readLines(), MAX_LINES_ABOVE_HEADER);
  const delimiter = DELIMITERS.find((candidate) =>
    parseWhole(top, { ...AS_EXCEL_WRITES, delimiter: candidate, skip_records_with_error: true }).some(
      (record) => isHeader(record.map(textCell)),
    ),
  );
  return delimiter ? [{ delimiter, rows: rowsOf(readLines(), delimiter) }] : [];
}
