import { isUtf8 } from 'node:buffer';
import { Readable } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { parse as parseWhole } from 'csv-parse/sync';
import type { Progress } from '../tasks/progress';
import { MAX_LINES, textCell, unreadable, type Cell, type Grid, type Row } from './grid';

const DELIMITERS = [';', ',', '\t'];
const MAX_LINE_LENGTH = 10_000;
const MAX_LINES_ABOVE_HEADER = 100;
const LINE_END = /\r\n?|\n/;
const SLICE_BYTES = 16 * 1024;
const AS_EXCEL_WRITES = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
};

function* slicesOf(bytes: Buffer, progress: Progress): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    progress.report(start, bytes.length);
    yield bytes.subarray(start, start + SLICE_BYTES);
  }
}

async function* rowsOf(utf8: Buffer, delimiter: string, progress: Progress): AsyncGenerator<Row> {
  const parser = parse({ ...AS_EXCEL_WRITES, delimiter });
  Readable.from(slicesOf(utf8, progress))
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
export function readCsv(bytes: Uint8Array, isHeader: (row: Cell[]) => boolean, progress: Progress): Grid[] {
  // These are the two that Excel offers for CSV in Russian.
  const text = new TextDecoder(isUtf8(bytes) ? 'utf-8' : 'windows-1251').decode(bytes);
  const lines = text.split(LINE_END, MAX_LINES + 1);
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (long >= 0) {
    throw unreadable({
      ru: `Строка ${long + 1} длиннее ${MAX_LINE_LENGTH} знаков`,
      en: `Row ${long + 1} is longer than ${MAX_LINE_LENGTH} characters`,
    });
  }
  const top = lines.slice(0, MAX_LINES_ABOVE_HEADER).join('\n');
  const delimiter = DELIMITERS.find((candidate) =>
    parseWhole(top, { ...AS_EXCEL_WRITES, delimiter: candidate, skip_records_with_error: true }).some(
      (record) => isHeader(record.map(textCell)),
    ),
  );
  return delimiter ? [{ delimiter, rows: rowsOf(Buffer.from(text), delimiter, progress) }] : [];
}
